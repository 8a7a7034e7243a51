"""A path that changes only in letter case keeps its names and its stages."""

from fluentgen.write import read_lock

from tests.fluent.specs import TEXT, many, op, ref, spec, thing
from tests.sdk import generate


def caches(segment, *required):
    cache, path = ref("Cache"), f"/groups/{{group}}/providers/Acme.Cache/{segment}"
    size = thing(kind={"enum": ["small", "large"]})
    return spec(
        {
            f"GET {path}": op(many(cache), id="Caches_List"),
            f"GET {path}/{{name}}": op(cache, id="Caches_Get"),
            f"PUT {path}/{{name}}": op(cache, cache, id="Caches_Create"),
            f"POST {path}/{{name}}/resize": op(cache, size, id="Caches_Resize"),
        },
        Cache=thing(*required, **dict.fromkeys(required, TEXT)),
    )


def test_names_and_stages_survive(tmp_path):
    first = generate(
        tmp_path, caches("RedisCaches", "sku", "location"), package="cache"
    )
    before = read_lock(first.output)
    generate(tmp_path, caches("rediscaches", "location", "sku"), package="cache")
    after = read_lock(first.output)

    def lowered(table):
        return {
            (scope.lower(), id_.lower()): name
            for scope, names in table.items()
            for id_, name in names.items()
        }

    assert lowered(after.names) == lowered(before.names)
    assert list(after.stages.values()) == [["sku", "location"]]
    assert not after.aliases
