import os
from pathlib import Path

import httpx
import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService
from websockets.sync.client import connect

from config.ops.network import free_port
from config.ops.processes import Process, find_program
from tests.engines.drivers import Driven, Television
from tests.support.programs import leave_out, need
from tests.support.servers import ROOT, eventually

TELEVISION_PYTHON = ROOT / ".tools/television/bin/python"


@pytest.fixture
def display(tmp_path):
    """The environment of a program that needs a screen."""
    need("Xvfb")
    xvfb = Process("xvfb", tmp_path, ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp"])
    xvfb.start()
    xvfb.wait_until(lambda: xvfb.log().strip().rpartition("\n")[2].isdigit())
    yield os.environ | {"DISPLAY": f":{xvfb.log().split()[-1]}", "HOME": str(tmp_path)}
    xvfb.stop()


@pytest.fixture
def webkit(display):
    need("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    service = WebKitService(find_program("WebKitWebDriver"), env=display)
    with webdriver.WebKitGTK(options, service) as driver:
        driver.set_window_size(460, 800)
        yield Driven(driver)


@pytest.fixture
def firefox():
    geckodriver = ROOT / ".tools/gecko/bin/geckodriver"
    need("firefox-esr", *([] if geckodriver.exists() else ["geckodriver"]))
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr")
    options.add_argument("-headless")
    service = webdriver.FirefoxService(find_program("geckodriver") or str(geckodriver))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1280, 800)
        yield Driven(driver)


@pytest.fixture
def television(tmp_path):
    if not TELEVISION_PYTHON.exists():
        leave_out("not installed: Chromium 108 (make engines)")
    port = free_port()
    environment = os.environ | {
        "HOME": str(tmp_path),
        "QT_QPA_PLATFORM": "offscreen",
        "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{port}",
        "QTWEBENGINE_CHROMIUM_FLAGS": "--no-sandbox --disable-gpu",
        "QT_QUICK_BACKEND": "software",
    }
    command = [str(TELEVISION_PYTHON), str(Path(__file__).with_name("qt_window.py"))]
    window = Process("television", tmp_path, command, "DevTools listening", env=environment)
    try:
        window.start()
        (target,) = eventually(lambda: httpx.get(f"http://127.0.0.1:{port}/json", trust_env=False).json())
        with connect(target["webSocketDebuggerUrl"], max_size=None, proxy=None) as socket:
            yield Television(socket)
    finally:
        window.kill()
