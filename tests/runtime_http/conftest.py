import asyncio
import time

import pytest

from tests.runtime_http.helpers import Api


@pytest.fixture(autouse=True)
def sleeps(monkeypatch):
    """The seconds of each wait, none of which is really waited."""
    seconds = []
    really_sleep = asyncio.sleep

    async def sleep(delay):
        seconds.append(delay)
        await really_sleep(0)

    monkeypatch.setattr(time, "sleep", seconds.append)
    monkeypatch.setattr(asyncio, "sleep", sleep)
    return seconds


@pytest.fixture(params=["sync", "async"])
def api(request):
    with asyncio.Runner() as runner:
        yield Api(runner if request.param == "async" else None)
