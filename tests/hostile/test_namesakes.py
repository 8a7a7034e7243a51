"""A spec's names never displace those that the generated code needs."""

import json
import subprocess
import sys

from tests.fluent.specs import TEXT, op, ref, spec, thing
from tests.hostile.namesakes import Namesakes
from tests.sdk import ROOT, Script, build


def test_every_operation_of_random_specs_is_sent_from_both_layers(tmp_path):
    specs = {tmp_path / f"{seed}.json": Namesakes(seed).spec for seed in range(3)}
    for path, described in specs.items():
        path.write_text(json.dumps(described), encoding="utf-8")
    command = [sys.executable, ROOT / "benchmarks" / "corpus.py", "--quick", *specs]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    count = sum(len(item) for each in specs.values() for item in each["paths"].values())
    assert f"fluent        3 specs, {count} operations" in done.stdout


def test_names_that_begin_with_async_hide_none_of_the_runtimes(tmp_path):
    operations = {"GET /async-inners/{id}": op(ref("Job"), tags=["async"])}
    sdk = build(tmp_path, spec(operations, Job=thing(id=TEXT)))
    group = Script().client(sdk).inner.async_
    async_group = Script().async_client(sdk).inner.async_
    assert not isinstance(async_group, type(group))
    job = Script({"id": "1"}).client(sdk).async_inners.get("1")
    assert type(job).__name__ == "AsyncInnerResource"
