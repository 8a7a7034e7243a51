"""Specs in which every text tries to be something else. None of it does any harm."""

import random

MARKER = 31337
"""As a number in a syntax tree, it shows that text has become code."""

BREAKOUTS = [
    *(
        f"{quote} + str({MARKER}) + {quote}"
        for quote in ('"', "'", '"""', "'''", '\\"')
    ),
    *(f"{end}{MARKER}{end}#" for end in "\n\r\x0b\x0c\x1c\x85\u2028"),
    f'"""\n{MARKER}\n"""',
    f'"], {MARKER}, Literal["',
    f"```\n\n```python\n{MARKER}\n```\n",
    f"\r\nX-Marker: {MARKER}\r\n",
    f"\n\n# Marker {MARKER}\n\n",
    f'"\n[marker]\nvalue = {MARKER}\n',
    f"# GENMHASH:{'A' * 32}:{'B' * 32}\n",
    f"{{{MARKER}}}",
    "{{ 31336 + 1 }}{% raw %}",
    "<b>marker</b><!--",
    "&lt;img src=marker&gt;",
    "[marker](marker.test) ![marker](marker.png) <http://marker.test> www.marker.test",
    "../../marker",
    "..\\..\\marker",
    "/marker",
]
FRAGMENTS = [
    *"\"'\\`|*_#?&=;:,.%$@{}[]()<> \t\x00\x1b\x7f\xa0\u202e\ufeff\ud83d",
    *("..", "%2e%2e", "%s", "{}", "\\N{", "\\x", "é", "ﬁ", "İ", "名", "😀", "e\u0301"),
    *(
        "None",
        "class",
        "self",
        "models.",
        "__init__",
        "CON",
        "type: ignore",
        "fmt: off",
    ),
    "w" * 300,
]


class Texts:
    """Gives a new text at each call, the same ones for each seed."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self._given = set()

    def __call__(self, without=""):
        pieces = self.random.sample(FRAGMENTS, self.random.randint(0, 3))
        pieces += self.random.sample(BREAKOUTS, self.random.randint(0, 2))
        self.random.shuffle(pieces)
        text = "".join(c for c in "".join(pieces) if c not in without)
        if not text.strip() or text.lower() in self._given:
            return self(without)
        self._given.add(text.lower())
        return text


def pointer(name):
    for old, new in ("~", "~0"), ("/", "~1"), ("%", "%25"):
        name = name.replace(old, new)
    return f"#/components/schemas/{name}"


class Hostile:
    """A spec with a collection and an action, and the texts that it is called with."""

    def __init__(self, seed):
        text = self._text = Texts(seed)
        # Half a surrogate pair has no UTF-8, so that nothing could be sent with it.
        unsendable = "\ud83d"
        self.values = [text(unsendable) for _ in range(4)]
        self.fields = [text(unsendable) for _ in range(7)]
        self.query, self.cookie = text(unsendable), text(unsendable)
        self.header, self.media_type = text(), f"text/{text('*')}"
        self.key = "k" + text("{}=+*")
        self.word, self.verb = (f"w{text('/{}?#%' + unsendable)}w" for _ in range(2))
        self.schemas = [text() + "s" for _ in range(4)]
        self.spec = {
            "openapi": "3.1.0",
            "info": {"title": text(), "version": text(), **self._prose()},
            "servers": [self._server()],
            "paths": self._paths(),
            "components": {"schemas": self._schemas(), **self._security()},
        }

    @property
    def data(self):
        """What the collection's schema describes."""
        name, state, fixed, labels, part, parts, kind = self.fields
        first, second, third, tag = self.values
        return {
            name: first,
            state: second,
            fixed: third,
            labels: {first: second},
            part: {kind: tag},
            parts: [{kind: tag, name: third}],
        }

    def _prose(self):
        return {"summary": self._text(), "description": self._text()}

    def _string(self, **more):
        texts = {key: self._text() for key in ("title", "default", "example", "format")}
        return {"type": "string", "description": self._text(), **texts, **more}

    def _server(self):
        name = self._text("{}")
        url = f"http://api.example.test/{self._text()}/{{{name}}}"
        return {"url": url, "variables": {name: self._string()}}

    def _security(self):
        text = self._text
        flow = {"tokenUrl": f"/{text()}", "scopes": {text(): text()}}
        schemes = [
            {"type": "apiKey", "in": "header", "name": text()},
            {"type": "http", "scheme": text()},
            {"type": "oauth2", "flows": {"clientCredentials": flow}},
        ]
        return {"securitySchemes": {text(): each | self._prose() for each in schemes}}

    def _schemas(self):
        name, state, fixed, labels, part, parts, kind = self.fields
        base, child, states = ({"$ref": pointer(n)} for n in self.schemas[1:])
        properties = {
            name: self._string(pattern=self._text()),
            state: states,
            fixed: {"const": self.values[2]},
            labels: {"type": "object", "additionalProperties": self._string()},
            part: base | {"x-ms-client-name": self._text()},
            parts: {"type": "array", "items": child},
        }
        tag = {"propertyName": kind, "mapping": {self.values[3]: child["$ref"]}}
        schemas = [
            {"properties": properties, "required": [name, state, fixed]},
            {"properties": {kind: self._string()}, "discriminator": tag},
            {"allOf": [base, {"properties": {name: self._string()}}]},
            self._string(enum=self.values, **{"x-enum-varnames": self.fields[:4]}),
        ]
        return {
            n: s | self._prose() for n, s in zip(self.schemas, schemas, strict=True)
        }

    def _operation(self, schema=None, takes=None, parameters=()):
        content = {"application/json": {"schema": schema}} if schema else {}
        operation = {
            "operationId": self._text(),
            "tags": [self._text()],
            "parameters": [self._parameter(*each) for each in parameters],
            "responses": {"200": {"content": content, **self._prose()}},
            **self._prose(),
        }
        if takes:
            content = {
                takes: {"schema": schema or self._string(), "example": self.data}
            }
            operation["requestBody"] = {"content": content, **self._prose()}
        return operation

    def _parameter(self, location, name):
        return {"name": name, "in": location, "schema": self._string(), **self._prose()}

    def _paths(self):
        thing, json = {"$ref": pointer(self.schemas[0])}, "application/json"
        filters = [("query", self.query), ("cookie", self.cookie)]
        item = f"/{self.word}/{{{self.key}}}"
        key = {"parameters": [self._parameter("path", self.key) | {"required": True}]}
        header = [("header", self.header)]
        return {
            f"/{self.word}": {
                "get": self._operation(
                    {"type": "array", "items": thing}, None, filters
                ),
                "post": self._operation(thing, json),
            },
            item: {
                **key,
                "get": self._operation(thing, None, header),
                "patch": self._operation(thing, json),
                "delete": self._operation(),
            },
            f"{item}/{self.verb}": {
                **key,
                "post": self._operation(None, self.media_type),
            },
        }
