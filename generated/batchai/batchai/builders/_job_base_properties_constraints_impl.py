"""`JobBasePropertiesConstraintsImpl` and its stages."""

from __future__ import annotations

import datetime
from typing import Self

from .. import models
from .._runtime.builder import ChildBuilder, ParentT


class JobBasePropertiesConstraintsImpl(
    ChildBuilder["models.JobBasePropertiesConstraints", ParentT]
):
    """Defines a `models.JobBasePropertiesConstraints`, which `attach()` hands to its
    parent.
    """

    # GENMHASH:DE33E51A35A12661E4CE52E807807426:957A5DCB8D64164299F183CC19B1D157
    def __init__(
        self, inner: models.JobBasePropertiesConstraints, parent: ParentT
    ) -> None:
        super().__init__(inner, parent)

    # GENMHASH:CC46D454792C84AA9805366FD86AE7B5:2028539673DA05ADFA65178B1051F372
    def with_max_wall_clock_time(self, value: datetime.timedelta) -> Self:
        """How long the job may run."""
        return self._set(["maxWallClockTime"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
