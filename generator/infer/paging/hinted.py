"""Paging that another generator's hint describes."""

from __future__ import annotations

from dataclasses import replace

from ...core.config import PagingSettings
from ...core.diagnostics import Report
from ...model.api import Api
from ...model.operations import Operation
from .. import answers
from ..tree import Paging
from .evidence import inputs_of
from .explicit import explicit_paging
from .inferred import UNKNOWN, weigh
from .items import items_at


def hinted_paging(
    api: Api, operation: Operation, inferred: Paging | None, report: Report
) -> Paging | None:
    """What the operation's hint says; `inferred` where the spec contradicts the hint."""
    settings, origin = api.hints.paging[operation.id]
    problems = []

    def complain(problem: str, fix: str) -> None:
        problems.append(problem)
        message = f"the paging hint of {operation.label} does not fit: {problem}"
        fix = f"Correct it, or set `operations.{operation.label}.paging`."
        report.warn("bad-hint", message, origin, fix)

    settings = completed(api, operation, settings)
    hinted = explicit_paging(
        api, operation, settings, "hinted", refuse=complain, warn=complain
    )
    if hinted is None or (problems and inferred and inferred.rule != UNKNOWN):
        return inferred
    if hinted.style == "page" and settings.first is None:
        # A guess of 1 would skip a page of a list that starts at 0.
        rule = hinted.rule.removesuffix(" from 1")
        return replace(hinted, first=None, rule=rule)
    return hinted


def completed(
    api: Api, operation: Operation, settings: PagingSettings
) -> PagingSettings:
    """`settings`, with what the spec shows of the first page and of the list's end."""
    stated = explicit_paging(api, operation, settings)
    result = answers.result_of(operation)
    items = stated and result and items_at(api, result, ".".join(stated.items))
    if not (stated and items):
        return settings
    candidates = weigh(api, operation, items)
    best = candidates.best()
    agrees = best and (best.paging.style, best.paging.send) == (
        stated.style,
        stated.send,
    )
    shown = best.paging if best and agrees else candidates.base
    first = shown.first
    for slot in inputs_of(api, operation, all_=True) if stated.style == "page" else ():
        start = slot.facets.get("default", slot.facets.get("minimum"))
        if first is None and slot.place == stated.send and start in (0, 1):
            first = int(start)
    return replace(
        settings,
        more=settings.more or ".".join(shown.more),
        total=settings.total or ".".join(shown.total),
        pages=settings.pages or ".".join(shown.pages),
        first=first,
    )
