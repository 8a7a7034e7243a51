"""Which operations give lists, and how those lists continue."""

from .explicit import explicit_paging
from .hinted import completed, hinted_paging
from .inferred import UNKNOWN, delete_paging, infer_paging, may_have_more
from .items import ANY_ARRAY
from .vocabulary import ANSWER

__all__ = [
    "ANSWER",
    "ANY_ARRAY",
    "UNKNOWN",
    "completed",
    "delete_paging",
    "explicit_paging",
    "hinted_paging",
    "infer_paging",
    "may_have_more",
]
