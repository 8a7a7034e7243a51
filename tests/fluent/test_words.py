import pydantic
import pytest
from fluentgen.core.words import singular, snake
from fluentgen.name.dialect import Of
from fluentgen.targets.python.dialect import PythonDialect
from fluentgen.templates.python.runtime.model import ApiModel
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("diskSizeInGB", "disk_size_in_gb"),
        ("publicIPsToAllow", "public_ips_to_allow"),
        ("HTTPServer", "http_server"),
        ("caffe2Settings", "caffe2_settings"),
        ("page[size]", "page_size"),
        ("X-Rate-Limit", "x_rate_limit"),
        ("+1", "plus_1"),
        ("größe", "größe"),
    ],
)
def test_snake_case(text, expected):
    assert snake(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("inputDirectories", "inputDirectory"),
        ("statuses", "status"),
        ("status", "status"),
        ("caches", "cache"),
        ("addresses", "address"),
        ("metadata", "metadata"),
        ("IPs", "IP"),
    ],
)
def test_singular(text, expected):
    assert singular(text) == expected


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text(max_size=8), st.sampled_from(Of))
def test_any_text_is_spelt_as_a_public_identifier(text, of):
    name = PythonDialect().spell(of, text)
    assert name.isidentifier() and not name.startswith("_")


def test_no_field_can_shadow_a_member_of_the_base_model():
    members = {
        name for name in (*dir(ApiModel), *dir(pydantic.BaseModel)) if name[0] != "_"
    }
    assert members <= PythonDialect().reserved(Of.FIELD, "")
