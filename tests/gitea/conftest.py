"""A live Gitea on 127.0.0.1, and the SDK that its own spec gives."""

import importlib
import os
import shutil
import socket
import subprocess
import time

import httpx2
import pytest

from tests.ports import free_port
from tests.sdk import build

ACCOUNT = ("dev", "only-for-this-test")
APP_INI = """\
RUN_MODE = prod
WORK_PATH = {folder}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true

[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = http://127.0.0.1:{port}/
OFFLINE_MODE = true
DISABLE_SSH = true

[database]
DB_TYPE = sqlite3
PATH = {folder}/gitea.db

[security]
INSTALL_LOCK = true
; Each request with a password hashes it, and the default hash is slow by design.
PASSWORD_HASH_ALGO = pbkdf2_v1

[cron.update_checker]
ENABLED = false
"""


def wait_for(process, port, log):
    deadline = time.monotonic() + 120
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    pytest.fail(f"Gitea did not start:\n{log.read_text(encoding='utf-8')[-2000:]}")


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    if not shutil.which("gitea"):
        pytest.skip("needs gitea on PATH")
    folder, port = tmp_path_factory.mktemp("gitea"), free_port()
    settings, log = folder / "app.ini", folder / "gitea.log"
    settings.write_text(
        APP_INI.format(folder=folder.as_posix(), port=port), encoding="utf-8"
    )
    gitea = ["gitea", "--config", str(settings), "--work-path", str(folder)]
    user, password = ACCOUNT
    account = [
        f"--username={user}",
        f"--password={password}",
        "--email=dev@example.com",
    ]
    with log.open("wb") as output:
        options = {"cwd": folder, "stdout": output, "stderr": output}
        options["env"] = {**os.environ, "HOME": str(folder)}
        subprocess.run([*gitea, "migrate"], check=True, **options)
        create = ["admin", "user", "create", *account, "--must-change-password=false"]
        subprocess.run([*gitea, *create], check=True, **options)
        process = subprocess.Popen([*gitea, "web"], **options)
    try:
        wait_for(process, port, log)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.kill()
        process.wait()


@pytest.fixture(scope="module")
def sdk(origin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdk")
    spec = folder / "swagger.v1.json"
    spec.write_bytes(httpx2.get(f"{origin}/swagger.v1.json", trust_env=False).content)
    return build(folder, spec)


@pytest.fixture(params=["live", "fake"])
def client(request, sdk, origin):
    if request.param == "fake":
        testing = importlib.import_module(f"{sdk.__name__}.testing")
        yield testing.FakeService().client(basic_auth=ACCOUNT)
        return
    with httpx2.Client(trust_env=False, timeout=60) as http:
        url = f"{origin}/api/v1"
        yield sdk.Client(base_url=url, basic_auth=ACCOUNT, http_client=http)
