"""Gets a browser and the build's downloads in place, before tests run side by side."""

import os
import shutil
import subprocess
import sys

from tests.browser import chromium_path
from turnabout.build.site import assemble
from turnabout.core.errors import PuzzleError


def install_chromium():
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        script = "apt-get update -qq && apt-get install -y -qq chromium"
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        print("Installing Chromium with apt-get ...", flush=True)
        if not subprocess.call(["sh", "-c", script], env=quiet, stdout=subprocess.DEVNULL):
            return
    if subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        sys.exit("Could not install Chromium. Put it on PATH, or its path in TURNABOUT_CHROMIUM.")


if __name__ == "__main__":
    if not chromium_path():
        install_chromium()
    try:
        assemble()
    except PuzzleError as error:
        sys.exit(str(error))
