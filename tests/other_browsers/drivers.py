"""Starting Firefox and WebKit, each with a fresh profile and no traffic of its own."""

import os
import shutil

from selenium import webdriver

# Selenium must neither download a driver nor report its use.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")

PHONE = {"width": 360, "height": 640}
# MiniBrowser's buttons would keep its window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; font-size: 4px }"
# geckodriver already turns off updates, telemetry and Safe Browsing.
QUIET_FIREFOX = {
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    # Whatever is left finds no address: the tests use only 127.0.0.1.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


def find(*names):
    for path in filter(None, map(shutil.which, names)):
        return path
    raise FileNotFoundError(f"{names[0]} is not on PATH. Use `make test-browsers`.")


def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr", "firefox")
    options.accept_insecure_certs = True
    options.enable_bidi = True
    options.add_argument("--headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(find("geckodriver"), log_output=str(folder / "driver.log"))
    driver = webdriver.Firefox(options, service)
    # Its window cannot be made this narrow.
    driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)
    return driver


def webkit(folder):
    """Given no program, the driver starts its own MiniBrowser with --automation."""
    options = webdriver.WebKitGTKOptions()
    options.accept_insecure_certs = True
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR)
    environment = os.environ | {"XDG_CONFIG_HOME": str(folder), "no_proxy": "*"}
    service = webdriver.WebKitGTKService(
        find("WebKitWebDriver"), log_output=str(folder / "driver.log"), env=environment
    )
    driver = webdriver.WebKitGTK(options, service)
    toolbar = driver.get_window_size()["height"] - driver.execute_script("return innerHeight")
    driver.set_window_size(PHONE["width"], PHONE["height"] + toolbar)
    return driver
