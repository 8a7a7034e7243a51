"""A scripted service, and one blocking face for the sync and the async session."""

import inspect

import httpx2
from fluentgen.templates.python.runtime.client import AsyncBaseClient, BaseClient
from fluentgen.templates.python.runtime.operation import (
    Operation,
    Scheme,
    Server,
    Service,
)

HOME = "https://api.test"
ELSEWHERE = "https://other.test"
SCHEMES = {
    "key": Scheme("api_key", "header", "X-Key"),
    "query_key": Scheme("api_key", "query", "k"),
    "cookie_key": Scheme("api_key", "cookie", "pass"),
    "login": Scheme("basic"),
    "token": Scheme("bearer", token_url="https://id.test/token", scopes=["a", "b"]),
    "custom": Scheme("http", name="Negotiate"),
}
SERVICE = Service("sample/1", Server(HOME), SCHEMES)
GET = Operation("GET", "/things")
POST = Operation("POST", "/things")


def reply(status=200, json=None, headers=None, **keywords):
    return httpx2.Response(status, json=json, headers=headers, **keywords)


class Api:
    """Answers with `replies` in turn (raising those that are errors), then with 204."""

    def __init__(self, runner=None):
        self.runner = runner
        self.sent = []
        self.replies = []
        self.connect()

    def connect(self, service=SERVICE, http=None, **options):
        kinds = (AsyncBaseClient, httpx2.AsyncClient)
        client, http_client = kinds if self.runner else (BaseClient, httpx2.Client)
        self.http = http_client(
            transport=httpx2.MockTransport(self._answer), **http or {}
        )
        self.client = client(service, http_client=self.http, **options)
        return self

    def _answer(self, request):
        self.sent.append(request)
        answer = self.replies.pop(0) if self.replies else reply(204)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def answers(self, *replies):
        self.replies += replies
        return self

    @property
    def session(self):
        return self.client._session

    @property
    def urls(self):
        return [str(request.url).removeprefix(HOME) for request in self.sent]

    def wait(self, value):
        async def awaited():
            return await value

        return self.runner.run(awaited()) if inspect.isawaitable(value) else value

    def each(self, items):
        async def collected():
            return [item async for item in items]

        return self.wait(collected()) if self.runner else list(items)

    def call(self, operation=GET, **arguments):
        return self.wait(self.session.call(operation, **arguments))

    def request(self, operation=GET, **arguments):
        self.call(operation, **arguments)
        return self.sent[-1]

    def items(self, operation, **arguments):
        return self.wait(self.session.pages(operation, **arguments).to_list())

    def begin(self, operation, **arguments):
        return self.wait(self.session.begin(operation, **arguments))

    def finish(self, operation, **arguments):
        return self.wait(self.begin(operation, **arguments).result())
