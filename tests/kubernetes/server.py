"""Runs a Kubernetes API server on 127.0.0.1. It has no nodes, so no container starts."""

import secrets
import shutil
import ssl
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import httpx2
import pytest

from tests.ports import free_port


class Cluster(NamedTuple):
    """What a client in any language needs."""

    url: str
    token: str
    certificate: Path
    """The PEM file to trust."""

    def get(self, path):
        """The body that a GET gives, which must succeed."""
        response = httpx2.get(
            self.url + path,
            headers={"Authorization": f"Bearer {self.token}"},
            verify=ssl.create_default_context(cafile=self.certificate),
            trust_env=False,
            timeout=60,
        )
        return response.raise_for_status().content

    @property
    def environment(self):
        """The variables that the example programs read."""
        return {
            "KUBERNETES_URL": self.url,
            "KUBERNETES_TOKEN": self.token,
            "KUBERNETES_CA": str(self.certificate),
        }


@contextmanager
def running_cluster(folder):
    """Starts etcd and kube-apiserver, with their files in `folder`."""
    if not (shutil.which("kube-apiserver") and shutil.which("etcd")):
        pytest.skip("needs kube-apiserver and etcd on PATH")
    store, peer = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
    port, token = free_port(), secrets.token_hex(16)
    cluster = Cluster(f"https://127.0.0.1:{port}", token, folder / "apiserver.crt")
    (folder / "tokens.csv").write_text(f"{token},dev,dev,system:masters\n")
    etcd = [
        "etcd",
        "--data-dir=etcd",
        f"--listen-client-urls={store}",
        f"--advertise-client-urls={store}",
        f"--listen-peer-urls={peer}",
        f"--initial-advertise-peer-urls={peer}",
        f"--initial-cluster=default={peer}",
    ]
    apiserver = [
        "kube-apiserver",
        f"--etcd-servers={store}",
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        f"--secure-port={port}",
        "--cert-dir=.",
        "--token-auth-file=tokens.csv",
        "--authorization-mode=AlwaysAllow",
        "--endpoint-reconciler-type=none",
        "--service-cluster-ip-range=10.0.0.0/24",
        # No controller runs to give a namespace the account that its pods would need.
        "--disable-admission-plugins=ServiceAccount",
        f"--service-account-issuer={cluster.url}",
        "--service-account-key-file=apiserver.key",
        "--service-account-signing-key-file=apiserver.key",
    ]
    log = folder / "servers.log"
    with ExitStack() as stack:
        output, processes = stack.enter_context(log.open("wb")), []
        for command in (etcd, apiserver):
            process = subprocess.Popen(
                command, cwd=folder, stdout=output, stderr=output
            )
            processes.append(stack.enter_context(process))
            stack.callback(process.kill)
        _wait_for(cluster, processes, log)
        yield cluster


def _wait_for(cluster, processes, log):
    deadline = time.monotonic() + 180
    while (
        all(each.poll() is None for each in processes) and time.monotonic() < deadline
    ):
        with suppress(OSError, httpx2.HTTPError):
            cluster.get("/readyz")
            cluster.get("/api/v1/namespaces/default")
            return
        time.sleep(0.3)
    pytest.fail(f"Kubernetes did not start:\n{log.read_text('utf-8')[-2000:]}")
