"""`SetupTaskImpl` and its stages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self

from .. import builders, models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class SetupTaskNeedsStdOutErrPathPrefix(Protocol[NextT]):
    """`with_std_out_err_path_prefix` comes next."""

    # GENMHASH:28B61B859A30B51210EAA627B536E211:D41D8CD98F00B204E9800998ECF8427E
    def with_std_out_err_path_prefix(self, value: str) -> NextT:
        """The directory under which standard output and error are kept."""
        ...


class SetupTaskNeedsCommandLine(Protocol[NextT]):
    """`with_command_line` comes next."""

    # GENMHASH:E7C269063485C8E94E243425A5B4BC84:D41D8CD98F00B204E9800998ECF8427E
    def with_command_line(self, value: str) -> SetupTaskNeedsStdOutErrPathPrefix[NextT]:
        """The command to run."""
        ...


class SetupTaskImpl(ChildBuilder["models.SetupTask", ParentT]):
    """Defines a `models.SetupTask`, which `attach()` hands to its parent."""

    _required: ClassVar = {
        "with_command_line": ["commandLine"],
        "with_std_out_err_path_prefix": ["stdOutErrPathPrefix"],
    }

    # GENMHASH:3329CC78B52237C0D4B7837AF327A7A0:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.SetupTask, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:D9078E36EE21A536EDDC6EDB77C9FBF2:0822704311C559FB6D06F75E9E32AE1B
    def with_command_line(self, value: str) -> Self:
        """The command to run."""
        return self._set(["commandLine"], value)

    # GENMHASH:48F68C1E849BC491508E638660E30C65:A5F7474533BE754ACF7067606576505C
    def with_environment_variables(
        self, value: Sequence[models.EnvironmentVariable | Mapping[str, Any]]
    ) -> Self:
        """Variables to set for the command."""
        return self._set(["environmentVariables"], value)

    # GENMHASH:36B4645A986298C9E87C1E8AEF4754DA:79833D439D52C597A70483979C693320
    def define_environment_variable(
        self,
    ) -> builders.EnvironmentVariableNeedsName[builders.EnvironmentVariableImpl[Self]]:
        """Variables to set for the command.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.EnvironmentVariableImpl(
            models.EnvironmentVariable.blank(), self
        )
        return self._append(["environmentVariables"], child)

    # GENMHASH:51D0890271544A6BE7ED912A0ACB8624:A8467EB7218463620F87DF10691D4AF6
    def with_secrets(
        self,
        value: Sequence[models.EnvironmentVariableWithSecretValue | Mapping[str, Any]],
    ) -> Self:
        """Variables whose values the service never gives back."""
        return self._set(["secrets"], value)

    # GENMHASH:B038F990EE1B0C08454D05F6374582E4:85BDC0C14A1CADF98F1E3093F5EB60C1
    def define_secret(
        self,
    ) -> builders.EnvironmentVariableWithSecretValueNeedsName[
        builders.EnvironmentVariableWithSecretValueImpl[Self]
    ]:
        """Variables whose values the service never gives back.

        Starts the definition of one more item; `attach()` comes back here.
        """
        child = builders.EnvironmentVariableWithSecretValueImpl(
            models.EnvironmentVariableWithSecretValue.blank(), self
        )
        return self._append(["secrets"], child)

    # GENMHASH:69DF79F575F3A7B71BCF551B747C40E0:DACE9A178F441A8DDF187EEB5600C930
    def with_std_out_err_path_prefix(self, value: str) -> Self:
        """The directory under which standard output and error are kept."""
        return self._set(["stdOutErrPathPrefix"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
