import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.conformance.helpers import Conformance

LOOPBACK = Path(__file__).resolve().with_name("loopback.cjs")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(process, port):
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    pytest.fail("The conformance server did not start.")


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    if not os.environ.get("AUTOREST_TESTSERVER"):
        pytest.skip("AUTOREST_TESTSERVER does not name the test server's folder")
    if not shutil.which("node"):
        pytest.skip("needs node")
    package = Path(os.environ["AUTOREST_TESTSERVER"]).resolve()
    folder, port = tmp_path_factory.mktemp("conformance"), free_port()
    script = package / "dist" / "cli" / "cli.js"
    command = ["node", "-r", LOOPBACK, script, "run", "--port", str(port)]
    # The server takes every variable with this prefix for one of its own options.
    env = {
        k: v for k, v in os.environ.items() if not k.startswith("AUTOREST_TESTSERVER")
    }
    with (folder / "server.log").open("wb") as log:
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=log, stderr=log)
    conformance = Conformance(package, port, folder)
    try:
        wait_for(process, port)
        yield conformance
    finally:
        conformance.http.close()
        process.kill()
        process.wait()
