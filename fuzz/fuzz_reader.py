"""Any bytes give documents or an `InputError`, and every node has a place.

An input is a spec and, after a form feed, an overlay and then a configuration.
"""

import os
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import atheris

with atheris.instrument_imports(include=["fluentgen"]):
    from fluentgen.core.config import Config
    from fluentgen.core.diagnostics import InputError, Report
    from fluentgen.read import read_documents
    from fluentgen.read.locations import LocalFile, Unreadable
    from fluentgen.read.settings import load_config
    from fluentgen.read.source import SourceFile

NAMES = ("spec", "overlay", "settings")
read = LocalFile.read


def read_only_ours(file: LocalFile) -> bytes:
    """A made-up $ref must not wander over this machine."""
    if file.name not in NAMES:
        raise Unreadable("there is no such file")
    return read(file)


def stay_offline(event: str, _arguments: object) -> None:
    if event.startswith("socket.") or event == "subprocess.Popen":
        raise AssertionError(f"the reader tried {event}")


def check(data: bytes) -> None:
    parts = data.split(b"\f", 2)
    for name, part in zip(NAMES, parts, strict=False):
        Path(name).write_bytes(part)
    report = Report()
    try:
        if len(parts) == 3:
            load_config(Path("settings"))
        config = Config(spec=("spec",), overlays=NAMES[1 : len(parts)][:1])
        source = read_documents(config, report).roots[0][1].source
    except InputError as error:
        report.extend(error.diagnostics)
    else:
        assert isinstance(source, SourceFile)
        assert source.encode(source.text) == source.raw
        if not config.overlays:
            for pointer, (start, end) in source.string_spans().items():
                assert 0 <= start <= end <= len(source.text)
                assert source.position(pointer).line >= 1
                pointer.encode()
    for found in report.diagnostics:
        str(found).encode()


if __name__ == "__main__":
    here = Path(__file__).resolve().parent
    patch.object(LocalFile, "read", read_only_ours).start()
    with tempfile.TemporaryDirectory() as scratch:
        crashes = f"-artifact_prefix={os.getcwd()}/"
        os.chdir(scratch)
        os.mkdir("corpus")
        sys.addaudithook(stay_offline)
        atheris.Setup([*sys.argv, crashes, "corpus", str(here / "seeds")], check)
        atheris.Fuzz()
