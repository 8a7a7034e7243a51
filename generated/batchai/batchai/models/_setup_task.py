"""Models of `SetupTask`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._runtime.model import ApiModel, Wire

if TYPE_CHECKING:
    from .. import models


class SetupTask(ApiModel):
    """A command that a node runs whenever it boots."""

    command_line: str = Wire("commandLine")
    """The command to run."""

    environment_variables: list[models.EnvironmentVariable] | None = Wire(
        "environmentVariables", default=None
    )
    """Variables to set for the command."""

    secrets: list[models.EnvironmentVariableWithSecretValue] | None = None
    """Variables whose values the service never gives back."""

    std_out_err_path_prefix: str = Wire("stdOutErrPathPrefix")
    """The directory under which standard output and error are kept."""

    std_out_err_path_suffix: str | None = Wire("stdOutErrPathSuffix", default=None)
    """The part of the log path that the service adds.

    Read-only.
    """
