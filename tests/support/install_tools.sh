#!/bin/sh
# Finds the programs that the tests need, installs Debian's packages where it may, or says what is missing.
# With the argument "browsers", it does so for the tests in Firefox and WebKit.
set -eu

has() {
    for program; do command -v "$program" >/dev/null && return; done
    return 1
}

# Installs the packages in $missing, or stops with the advice in $1.
install_missing() {
    [ -n "$missing" ] || return 0
    as_root=""
    [ "$(id -u)" = 0 ] || as_root="sudo -n"
    if has apt-get && $as_root true 2>/dev/null; then
        echo "Installing:$missing"
        $as_root apt-get update -qq
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
    else
        echo "The tests need:$missing. $1" >&2
        exit 1
    fi
}

# Debian has no package of it. The Makefile puts this folder on PATH.
install_geckodriver() {
    if has micromamba; then
        echo "Installing: geckodriver"
        micromamba create --yes --quiet --prefix "$PWD/.tools/geckodriver" --channel conda-forge geckodriver
    else
        echo "The tests need geckodriver. Put it on PATH, or install micromamba to get conda-forge's." >&2
        exit 1
    fi
}

missing=""
if [ "${1:-}" = browsers ]; then
    has firefox-esr firefox || missing="$missing firefox-esr"
    has WebKitWebDriver || missing="$missing webkit2gtk-driver"
    has xvfb-run || missing="$missing xvfb"
    has xauth || missing="$missing xauth"
    has openssl || missing="$missing openssl"
    install_missing "Install them."
    has geckodriver || install_geckodriver
else
    has "${CHROMIUM:-chromium}" chromium-headless-shell chromium-browser google-chrome ||
        missing="$missing chromium-headless-shell"
    has node || missing="$missing nodejs"
    has npm || missing="$missing npm"
    has pg_ctl "${POSTGRES_BIN:-.}/pg_ctl" /usr/lib/postgresql/*/bin/pg_ctl || missing="$missing postgresql"
    install_missing "Install them, or give their paths in CHROMIUM, NODE and POSTGRES_BIN."
fi
