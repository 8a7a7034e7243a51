"""As much of GitHub's API as fluentgen uses, on 127.0.0.1."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

TOKEN = "a-test-token"
BOT = {"login": "github-actions[bot]", "type": "Bot"}


class Hub(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.comments, self.pulls, self.writes = [], [], []
        self.user, self.may_write = BOT, True

    def answer(self, method, parts, query, body):
        if method != "GET":
            if not self.may_write:
                return 403, {"message": "Resource not accessible by integration"}
            self.writes.append(method)
        match method, parts:
            case "GET", ["user"]:
                return (403, {}) if self.user is BOT else (200, self.user)
            case "GET", ["repos", "o", "r", "issues", "7", "comments"]:
                size = int(query["per_page"])
                return 200, self.comments[(int(query["page"]) - 1) * size :][:size]
            case "POST", ["repos", "o", "r", "issues", "7", "comments"]:
                return 201, self.add_comment(body["body"], self.user)
            case "PATCH", ["repos", "o", "r", "issues", "comments", number]:
                self.comments[int(number)].update(body)
                return 200, self.comments[int(number)]
            case "GET", ["repos", "o", "r", "pulls"]:
                return 200, [p for p in self.pulls if query["head"] == f"o:{p['head']}"]
            case "POST", ["repos", "o", "r", "pulls"]:
                self.pulls.append(
                    {**body, "number": len(self.pulls), "html_url": "url"}
                )
                return 201, self.pulls[-1]
            case "PATCH", ["repos", "o", "r", "pulls", number]:
                self.pulls[int(number)].update(body)
                return 200, self.pulls[int(number)]
        return 404, {"message": "Not Found"}

    def add_comment(self, text, user):
        self.comments.append({"id": len(self.comments), "body": text, "user": user})
        return self.comments[-1]


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, size = urlsplit(self.path), int(self.headers.get("Content-Length", 0))
        body = json.loads(self.rfile.read(size) or "null")
        status, data = 401, {"message": "Bad credentials"}
        if self.headers["Authorization"] == f"Bearer {TOKEN}":
            parts, query = url.path.split("/")[1:], dict(parse_qsl(url.query))
            status, data = self.server.answer(self.command, parts, query, body)
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(data).encode())

    do_POST = do_PATCH = do_GET

    def log_message(self, *arguments):
        pass
