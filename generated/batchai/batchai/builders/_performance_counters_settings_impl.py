"""`PerformanceCountersSettingsImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class PerformanceCountersSettingsNeedsAppInsightsReference(Protocol[NextT]):
    """`with_app_insights_reference` comes next."""

    # GENMHASH:713681AAACEB36309A033C2B8D12A99A:D41D8CD98F00B204E9800998ECF8427E
    def with_app_insights_reference(
        self, value: models.AppInsightsReference | Mapping[str, Any]
    ) -> NextT:
        """An Application Insights component and the key to it."""
        ...

    # GENMHASH:BB76B43891595A2719C510174EC690E6:D41D8CD98F00B204E9800998ECF8427E
    def define_app_insights_reference(
        self,
    ) -> builders.AppInsightsReferenceNeedsComponent[
        builders.AppInsightsReferenceImpl[NextT]
    ]:
        """An Application Insights component and the key to it.

        Starts its definition; `attach()` comes back here.
        """
        ...


class PerformanceCountersSettingsImpl(
    ChildBuilder["models.PerformanceCountersSettings", ParentT]
):
    """Defines a `models.PerformanceCountersSettings`, which `attach()` hands to its
    parent.
    """

    _required: ClassVar = {"with_app_insights_reference": ["appInsightsReference"]}

    # GENMHASH:937DF7588DB35A26106389713CB0E510:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.PerformanceCountersSettings, parent: ParentT
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:B596EA462FC27680F37455DC42C61AAA:B126F57CFA123C7DE1C1A5AD0B277ECA
    def with_app_insights_reference(
        self, value: models.AppInsightsReference | Mapping[str, Any]
    ) -> Self:
        """An Application Insights component and the key to it."""
        return self._set(["appInsightsReference"], value)

    # GENMHASH:8F3FCC43CF72088735E645AA2BF630F7:A50CEA731CD3DACB024EE1955D5D1C4A
    def define_app_insights_reference(
        self,
    ) -> builders.AppInsightsReferenceNeedsComponent[
        builders.AppInsightsReferenceImpl[Self]
    ]:
        """An Application Insights component and the key to it.

        Starts its definition; `attach()` comes back here.
        """
        child = builders.AppInsightsReferenceImpl(
            models.AppInsightsReference.blank(), self
        )
        return self._define(["appInsightsReference"], child)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
