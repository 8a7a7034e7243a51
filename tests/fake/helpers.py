import importlib
import os
import subprocess
import sys
from pathlib import Path

from tests.sdk import build

BOOK = {"title": "Emma", "author": "Austen", "edition": {"kind": "print", "pages": 474}}


def with_fake(folder, spec, config=None, **options):
    sdk = build(folder, spec, config, **options)
    importlib.import_module(f"{sdk.__name__}.testing")
    return sdk


def python(sdk, *arguments):
    """Starts Python with the SDK on its path."""
    env = {**os.environ, "PYTHONPATH": str(Path(sdk.__file__).parent.parent)}
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        env=env,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def workspace_in(client, group="ml", name="research"):
    workspaces = client.resource_groups(group).workspaces
    return workspaces.define(name).with_location("westus2").create()


def cluster_in(workspace):
    """A builder that is ready to create."""
    return (
        workspace.clusters.define("gpu")
        .with_vm_size("Standard_NC6")
        .define_user_account_settings()
        .with_admin_user_name("ops")
        .with_admin_user_password("hunter2")
        .attach()
    )
