"""Works out a file's imports from its code."""

from __future__ import annotations

import re
from functools import cache

_RUNTIME_VALUES = """
BaseClient Builder CollectionBase LastResponse NodeBase Operations
ReferenceBase fieldOf
""".split()
_RUNTIME_TYPES = """
BaseOptions BasicAuth BearerAuth CallOptions Download Identified KeyFinder Operation
Pager Poller Secret ServerEvent Service Stream Upload
""".split()
_FOLDERS = ("builders", "inner", "models", "resources")
IMPORTABLE = frozenset([*_RUNTIME_VALUES, *_RUNTIME_TYPES, *_FOLDERS, "Client"])

_TEXT = re.compile(r'"(?:[^"\\\n]++|\\.)*+"|/\*(?s:.*?)\*/|//.*')
_USES = re.compile(
    rf"(?<![\w$.])(?:{'|'.join([*_RUNTIME_VALUES, *_RUNTIME_TYPES, 'Client'])})\b"
    rf"|(?<![\w$.])(?:{'|'.join(_FOLDERS)})(?=\.[^a-z])"
)
_AT_RUN_TIME = re.compile(
    r"(?:new |_open\(|_collection\(|return |=> |\[)(builders|inner|resources)\.[^a-z]"
)


def imports_for(path: str, code: str) -> str:
    """The import statements of the file at `path` in `src/`."""
    if path.rpartition("/")[2] == "index.ts":
        return ""
    code = _TEXT.sub("", code)
    uses = {*_USES.findall(code), *(f"new {f}" for f in _AT_RUN_TIME.findall(code))}
    if path.startswith("models/"):
        # A model may have any other name.
        uses &= {"models", "Upload"}
    elif path == "client.ts":
        uses.add("VERSION")
    return _statements(path.rpartition("/")[0] or path, frozenset(uses))


@cache
def _statements(home: str, uses: frozenset[str]) -> str:
    up = "../" if home in _FOLDERS else "./"
    lines = []
    for folder in _FOLDERS:
        source = "./index.ts" if folder == home else f"{up}{folder}/index.ts"
        if f"new {folder}" in uses:
            lines.append(f'import * as {folder} from "{source}";')
        elif folder in uses:
            lines.append(f'import type * as {folder} from "{source}";')
    if "Client" in uses and home in _FOLDERS:
        lines.append('import type { Client } from "../client.ts";')
    for keyword, known in ("import", _RUNTIME_VALUES), ("import type", _RUNTIME_TYPES):
        if names := ", ".join(each for each in known if each in uses):
            lines.append(f'{keyword} {{ {names} }} from "{up}runtime/index.ts";')
    if "VERSION" in uses:
        lines.append('import { VERSION } from "./version.ts";')
    return "\n".join(lines)
