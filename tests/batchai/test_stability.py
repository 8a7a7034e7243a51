import json
import os
import random
import re
import subprocess
import sys

from tests.sdk import SHARED, generate, needs_shared

pytestmark = needs_shared
DATA = SHARED / "data"


def code(folder):
    files = (path for path in (folder / "out").rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def generated(tmp_path, name, spec):
    (tmp_path / name).mkdir()
    generate(tmp_path / name, spec, package="batchai")
    return code(tmp_path / name)


def hashes(files):
    return {name: re.findall(rb"# GENMHASH:\S+", text) for name, text in files.items()}


def test_fixing_descriptions_or_reformatting_changes_no_hash(tmp_path):
    three, four, five = (
        generated(tmp_path, n, next((DATA / "batchai/history").glob(f"{n}-*")))
        for n in "345"
    )
    assert hashes(three) == hashes(four) == hashes(five)
    assert sum(map(len, hashes(three).values())) > 500
    assert four == five


def test_order_and_hash_seed_change_no_byte(tmp_path):
    spec = json.loads((DATA / "batchai/2018-05-01/BatchAI.json").read_bytes())
    for methods in spec["paths"].values():
        for operation in methods.values():
            del operation["x-ms-examples"]
    expected = generated(tmp_path, "first", spec)
    shuffle = random.Random(1)
    for section in ("paths", "definitions", "parameters"):
        spec[section] = dict(
            shuffle.sample(list(spec[section].items()), len(spec[section]))
        )
    (tmp_path / "spec.json").write_text(json.dumps(spec))
    subprocess.run(
        [
            sys.executable,
            "-m",
            "fluentgen",
            "generate",
            "spec.json",
            "-o",
            "out",
            "--package",
            "batchai",
        ],
        cwd=tmp_path,
        env={**os.environ, "PYTHONHASHSEED": "4242"},
        check=True,
    )
    assert code(tmp_path) == expected


def test_typos_do_not_reach_the_sdk(tmp_path):
    spec = DATA / "typos/batchai-2018-03-01-with-typos.json"
    typos = re.compile(
        rb"(?i)\b(abouth|everytime|choosen|succesfully|downloand|parmeter|respnose|instumentation|concatinate|(un)?mouted)\b"
    )
    assert typos.search(spec.read_bytes())
    assert not typos.search(b"".join(generated(tmp_path, "sdk", spec).values()))


def test_every_method_has_a_hash(tmp_path):
    files = generated(tmp_path, "sdk", DATA / "batchai/2018-05-01/BatchAI.json")
    own = re.compile(r"out/batchai/(_client|builders|inner|models|resources)\b")
    text = b"".join(text for name, text in files.items() if own.match(name))
    hashed = re.findall(
        rb"# GENMHASH:[0-9A-F]{32}:[0-9A-F]{32}\n(?:    @.*\n)*    (?:async )?def ",
        text,
    )
    assert len(hashed) == len(re.findall(rb"(?m)^ *(?:async )?def ", text))
