"""Models of `ProvisioningState`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class ProvisioningState(OpenStrEnum):
    """How far Azure has come in setting it up."""

    CREATING = "creating"
    DELETING = "deleting"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
