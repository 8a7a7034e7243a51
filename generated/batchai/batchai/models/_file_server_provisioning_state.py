"""Models of `FileServerProvisioningState`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class FileServerProvisioningState(OpenStrEnum):
    """How far Azure has come in setting it up."""

    CREATING = "creating"
    UPDATING = "updating"
    DELETING = "deleting"
    SUCCEEDED = "succeeded"
    FAILED = "failed"
