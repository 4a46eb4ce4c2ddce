"""Firefox and WebKitGTK through WebDriver. docs/hosting.md says how to install them."""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.utils import free_port, is_connectable
from selenium.webdriver.support.wait import WebDriverWait

from turnabout.cli.process_tree import running


def _firefox():
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (program and shutil.which("geckodriver")):
        pytest.fail("Put firefox-esr (or firefox) and geckodriver on PATH. See docs/hosting.md.")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


@contextmanager
def _webkit():
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None)
    if not (program and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.fail("Install webkit2gtk-driver, xvfb and xauth. See docs/hosting.md.")
    options, port = webdriver.WebKitGTKOptions(), free_port()
    options.binary_location = str(program)
    options.add_argument("--automation")
    command = [
        "xvfb-run",
        "-a",
        "-s",
        "-screen 0 1400x1000x24",
        "WebKitWebDriver",
        f"--port={port}",
    ]
    with running(command, *[subprocess.DEVNULL] * 3):
        WebDriverWait(port, 30).until(is_connectable)
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=options) as driver:
            yield driver


@pytest.fixture(params=[_firefox, _webkit], ids=["firefox", "webkit"])
def browser(request):
    with request.param() as driver:
        driver.set_window_size(1280, 900)
        yield driver
