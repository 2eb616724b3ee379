import os
import re
import subprocess
import sys
from pathlib import Path

from tlsproof.locations import ROOT_VARIABLE


def run_page(page, folder):
    """Runs a page's shell blocks as they stand, and gives the output of each."""
    environment = {name: value for name, value in os.environ.items() if name != ROOT_VARIABLE}
    environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    script = "echo @@@\n".join(re.findall(r"```sh\n(.*?)```", page.read_text(), re.DOTALL))
    done = subprocess.run(
        ["sh", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.split("@@@")
