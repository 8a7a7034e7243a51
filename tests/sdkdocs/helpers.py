"""A small API with most kinds of create and update, and ways to read its documents."""

import re
import subprocess
import sys

from tests.fluent.specs import FLAG, NUMBER, TEXT, many, op, query, ref, spec, thing

ID = {"type": "string", "readOnly": True}
MERGE = "application/merge-patch+json"


def crud(path, key, schema, **update):
    item = f"{path}/{{{key}}}"
    return {
        f"GET {path}": op(many(schema)),
        f"POST {path}": op(schema, schema),
        f"GET {item}": op(schema),
        f"PATCH {item}": op(schema, schema, **update),
        f"DELETE {item}": op(),
    }


def zoo():
    pen = "/zoos/{zoo_id}/pens/{pen_name}"
    return spec(
        {
            **crud("/zoos", "zoo_id", ref("Zoo"), media=MERGE),
            **crud("/zoos/{zoo_id}/feeds", "feed_id", ref("Feed")),
            **crud("/shapes", "shape_id", {"oneOf": [ref("Disc"), ref("Slab")]}),
            "GET /zoos/{zoo_id}/pens": op(many(ref("Pen"))),
            f"PUT {pen}": op(
                ref("Pen"), ref("Pen"), parameters=[query("reason", required=True)]
            ),
            f"GET {pen}": op(ref("Pen")),
            f"DELETE {pen}": op(),
            f"POST {pen}/clean": op(id="cleanPen"),
            "GET /zoos/{zoo_id}/visits": op(many(thing(at=TEXT))),
            "GET /settings": op(thing(open=FLAG)),
            "PUT /settings": op(thing(open=FLAG), thing(open=FLAG)),
        },
        Zoo=thing(
            "code",
            "opened",
            "address",
            id=ID,
            code={"type": "string", "pattern": "^[A-Z]{3}$", "example": "no fit"},
            opened={"type": "string", "format": "date", "example": "1828-04-27"},
            address=ref("Address"),
            description=TEXT,
        ),
        Address=thing(
            "city", "gates", city={**TEXT, "example": "Oslo"}, gates=many(ref("Gate"))
        ),
        Gate=thing("width", width={**NUMBER, "minimum": 10, "multipleOf": 4}),
        Feed=thing("kind", id=ID, kind={**TEXT, "enum": ["hay", "fish"]}, kilos=NUMBER),
        Pen=thing("size", name=ID, size={**NUMBER, "maximum": 0}, heated=FLAG),
        Disc=thing("radius", id=ID, radius=NUMBER),
        Slab=thing("side", id=ID, side=NUMBER),
    )


def read(result, path):
    return (result.output / path).read_text(encoding="utf-8")


def documents(result):
    """The README, the pages and the tests, by path."""
    found = [result.output / "README.md"]
    found += [*result.output.glob("docs/*"), *result.output.glob("tests/*.py")]
    return {
        path.relative_to(result.output).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(found)
    }


def blocks(markdown, language="python"):
    return re.findall(
        rf"^```{language}\n(.*?)^```$", markdown, re.DOTALL | re.MULTILINE
    )


def run(result, *arguments):
    return subprocess.run(
        [sys.executable, *arguments], cwd=result.output, capture_output=True, text=True
    )


def passes(result, *arguments):
    done = run(result, *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
