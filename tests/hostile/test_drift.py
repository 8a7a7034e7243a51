"""Whatever data meets whatever schema, none of it is lost or converted."""

import json
import os
import random

import pytest

from tests.fluent.specs import op, ref, spec
from tests.hostile.namesakes import Namesakes
from tests.sdk import Script, build

SEEDS = range(int(os.environ.get("HOSTILE_SEEDS", 4)))
SCALARS = [
    *(None, True, False, 0, 1, -1, 1.0, 0.5, 2**70, "", "1", "true", "aGk=", "aGk"),
    *("2024-01-02", "20240102", "2024-01-02T03:04:05.1234567+00:00", "2024-W01-1"),
]


def junk(chance, words, depth=4):
    kind = chance.randrange(2 if depth == 0 else 7)
    if kind < 2:
        return chance.choice(words if kind else SCALARS)
    if kind == 2:
        return [junk(chance, words, depth - 1) for _ in range(chance.randrange(3))]
    keys = chance.sample(words, chance.randrange(2 * depth))
    return {key: junk(chance, words, depth - 1) for key in keys}


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_received_goes_back_as_it_came(seed, tmp_path):
    made, chance = Namesakes(seed), random.Random(seed)
    schemas = made.spec["components"]["schemas"]
    operations = {
        f"POST /echo{number}": op(ref(name), ref(name), id=f"echo{number}")
        for number, name in enumerate(schemas)
    }
    script = Script()
    inner = script.client(build(tmp_path, spec(operations, **schemas))).inner
    for _ in range(150):
        data = {key: junk(chance, made.words) for key in chance.sample(made.words, 7)}
        echo = getattr(inner, f"echo{chance.randrange(len(schemas))}")
        script.answers += [data, data]
        echo(body=echo(body=data))
        for request in script.requests[-2:]:
            sent = json.loads(request.content)
            assert json.dumps(sent, sort_keys=True) == json.dumps(data, sort_keys=True)
