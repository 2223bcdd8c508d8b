#!/bin/sh
# Finds the programs that the tests need, installs Debian's packages where it may, or says what is missing.
set -eu

has() {
    for program; do command -v "$program" >/dev/null && return; done
    return 1
}

missing=""
has "${CHROMIUM:-chromium}" chromium-headless-shell chromium-browser google-chrome ||
    missing="$missing chromium-headless-shell"
has node || missing="$missing nodejs"
has npm || missing="$missing npm"
has pg_ctl "${POSTGRES_BIN:-.}/pg_ctl" /usr/lib/postgresql/*/bin/pg_ctl || missing="$missing postgresql"
[ -n "$missing" ] || exit 0

as_root=""
[ "$(id -u)" = 0 ] || as_root="sudo -n"
if has apt-get && $as_root true 2>/dev/null; then
    echo "Installing:$missing"
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
else
    echo "The tests need:$missing. Install them, or give their paths in CHROMIUM, NODE and POSTGRES_BIN." >&2
    exit 1
fi
