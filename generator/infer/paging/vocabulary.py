"""The names that APIs give to the parts of paging, in lower case without punctuation."""

from __future__ import annotations

import re

ANSWER = {
    "more": r"has(more|next)(pages?|items|results|records|data)?|(is)?truncated"
    r"|more(items|results|records)?(available|incollection)?",
    "last": r"(is)?last(page)?",
    "next": r"(odata)?next(page|records|results|continuation|pagination|start(ing)?)?"
    r"(link|url|uri|href|token|cursor|marker|offset|key|number|id|index|after|batch)?",
    "cursor": r"(after|end)?cursor|continue|continuation(token)?|lastevaluatedkey"
    r"|pagination(token|key)",
    "total": r"total(count|items|results|records|elements|entries|size|rows|hits)?"
    r"|odatacount|count|numfound|nbhits",
    "pages": r"(total|num|nb|numberof)?pages|(total)?pagecount|lastpage",
    "holder": r"(response)?meta(data)?|pag(es?|ing|ination)|(page|result)?info"
    r"|links?|cursors?",
}
"""What a page may say about its list. The runtimes look for the same names."""

_PAGE = "(page|paging|pagination|pageable)?"
REQUEST = {
    "cursor": rf"{_PAGE}(next|start|starting|after|from|exclusivestart)?(page)?"
    r"(cursor|marker)|(next|page|nextpage|paging|pagination|start|skip)token"
    r"|continu(e|ation)(token|key)?|(exclusivestart|pagination|nextpage|page)key"
    r"|scrollid|bookmark|pageinfo",
    "maybe cursor": rf"{_PAGE}(after|offset|start|from|position|next|token|key)"
    r"|page|nextpage|.*(token|cursor|marker)|start(ing)?(after|at|key|from)",
    "never cursor": r".*(access|auth|security|session|client|sync|refresh|idempotency"
    r"|api|csrf|prev|previous|before).*",
    "after": rf"{_PAGE}(start(ing)?after|after|last(seen)?(?=id))(id|name|key)?",
    "page": rf"{_PAGE}(current)?page(number|num|no|nr|index)?|pageablepage",
    "offset": rf"{_PAGE}(offset|skip|startat|start(ing)?(index|row|record|position))"
    r"|skipcount|firstresult",
    "maybe offset": rf"{_PAGE}(start|from|first)",
    "size": rf"{_PAGE}(limit|size|count|top|take|rows|pagelen|pagelength)"
    r"|(items|results|records)?perpage|max(results|items|records|pagesize|count)?",
    "stream": r"watch|follow|stream",
}
"""What a request may take."""

OTHER_NAMES = {
    "exclusivestartkey": ("lastevaluatedkey",),
    "after": ("endcursor", "aftercursor", "lastid"),
    "afterid": ("lastid",),
    "startingafter": ("lastid",),
    "cursor": ("endcursor",),
}
"""A cursor's parameter, and the fields that hold it under an unlike name."""

READS = {"list", "search", "query", "filter", "find", "paginate", "scan"}
"""Words in a path that make a POST a read."""

ITEMS = (
    *("value", "data", "items", "results", "values", "records", "content"),
    *("entries", "objects", "elements", "resources", "rows", "hits", "list", "result"),
)
"""Names for the array of items that fit any list, the likeliest first."""
NOT_ITEMS = re.compile(
    r"(errors?|warnings?|failed|failures|unprocessed|unreachable|related|included"
    r"|facets?|aggregations?|sort|filters?|columns?|links?).*|order(by)?"
    r"|.*(links|errors|warnings|failures|metadata)"
)
"""Arrays that stand beside the items."""

ABOUT_PAGING = re.compile(r"pagina|paging|cursor|next (page|set|batch)|page of", re.I)
OPAQUE = re.compile(r"token|cursor|opaque", re.I)
NUMERIC = re.compile(r"number|skip|index|integer|zero|\bbased", re.I)
PAGE_NUMBER = re.compile(r"(the )?(current )?page (number|index)", re.I)
TIME = re.compile(r"time|date|epoch|seconds", re.I)
LAST_ID = re.compile(r"\b(id|identifier)s?\b", re.I)
FROM_ONE = re.compile(
    r"\b(1|one)[- ](based|indexed)|\bstart\w* (at|from|with) (1|one)\b", re.I
)
FROM_ZERO = re.compile(
    r"\b(0|zero)[- ](based|indexed)|\bstart\w* (at|from|with) (0|zero)\b", re.I
)
"""What descriptions say."""
