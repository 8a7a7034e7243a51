"""The order in which two analyses are compared: the wire, and then the SDK."""

from __future__ import annotations

from ..pipeline import room_to_work
from ..surface.analysis import Analysis
from .builders import compare_borrowed, compare_builders
from .changes import Comparison, Findings, listed, quoted
from .fluent import compare_inner, compare_resources
from .messages import compare_webhooks
from .models import compare_models
from .operations import compare_operations
from .rendered import changed_files
from .schemas import Schemas
from .service import compare_service
from .signatures import compare_signatures
from .versions import Versions


def compare(old: Analysis, new: Analysis) -> Comparison:
    """What changes for users when the SDK of `old` becomes that of `new`.

    `new` should have been analysed under the lock of `old`, as a regeneration is.
    """
    versions, found = Versions(old, new), Findings()
    with room_to_work():
        schemas = Schemas(versions, found)
        compare_operations(schemas)
        compare_webhooks(schemas)
        compare_borrowed(schemas)
        schemas.finish()
        compare_service(versions, found)
        compare_models(schemas)
        compare_inner(versions, found)
        compare_resources(versions, found)
        compare_builders(versions, found)
        compare_signatures(schemas)
        if not found.changes and (paths := changed_files(old, new)):
            text = f"works as before, but files change: {listed(map(quoted, paths))}"
            found.add("docs-other", versions.new.client, None, text)
    return Comparison(tuple(found.changes))
