"""Run a server for as long as a test needs it."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress

from lite.build.cache import ROOT


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(timeout=10)
            process.kill()


def notebook_server(module, options, home, environment=None):
    """It imports this checkout's seasons, and keeps its own files in `home`."""
    own = {"HOME": str(home), "PYTHONPATH": str(ROOT)} | (environment or {})
    return running(sys.executable, "-m", module, *options.split(), cwd=home, env=os.environ | own)
