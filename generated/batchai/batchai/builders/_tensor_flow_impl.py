"""`TensorFlowImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class TensorFlowNeedsPythonScriptFilePath(Protocol[NextT]):
    """`with_python_script_file_path` comes next."""

    # GENMHASH:671A1DA51CE9192778C392819C96CBEF:D41D8CD98F00B204E9800998ECF8427E
    def with_python_script_file_path(self, value: str) -> NextT:
        """The Python script to run."""
        ...


class TensorFlowImpl(ChildBuilder["models.TensorFlowSettings", ParentT]):
    """Defines a `models.TensorFlowSettings`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_python_script_file_path": ["pythonScriptFilePath"]}

    # GENMHASH:DA8A0F1A3A02A38AA16BF0B6C959E539:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.TensorFlowSettings, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:296F6B532B0C1CDF9EB31D9A5CEBD3AD:2670877EF7F3ECD7810BB671478F81E0
    def with_python_script_file_path(self, value: str) -> Self:
        """The Python script to run."""
        return self._set(["pythonScriptFilePath"], value)

    # GENMHASH:BCF6F7809288396012CD477A91DD1BA0:C516DF4FE2604FB0D564218606023CDE
    def with_python_interpreter_path(self, value: str) -> Self:
        """The Python that runs the script."""
        return self._set(["pythonInterpreterPath"], value)

    # GENMHASH:E30B2E93B161F385E410F8EBD4314F43:60AFE319EC35D98A22958D93FB62BAE3
    def with_master_command_line_args(self, value: str) -> Self:
        """Arguments for the master."""
        return self._set(["masterCommandLineArgs"], value)

    # GENMHASH:3E61B74486069ADDD5BDDD2EF20130BA:AC57947D7F8D0708289564956DA45B20
    def with_worker_command_line_args(self, value: str) -> Self:
        """Arguments for each worker."""
        return self._set(["workerCommandLineArgs"], value)

    # GENMHASH:7AF6647507CB8C6EDF87337DD785A09E:D44F80183D187FA25AA52F91B05552E1
    def with_parameter_server_command_line_args(self, value: str) -> Self:
        """Arguments for each parameter server."""
        return self._set(["parameterServerCommandLineArgs"], value)

    # GENMHASH:93F2A6D5ED0CE3EEDCF65151A6402DAD:5235359D8542F77F3068B8FCBE832E2F
    def with_worker_count(self, value: int) -> Self:
        """How many workers to start."""
        return self._set(["workerCount"], value)

    # GENMHASH:D14DE3B8BAB10AE381862B0AA9BECBCD:9285CFC5806F50D0932A55F615E26378
    def with_parameter_server_count(self, value: int) -> Self:
        """How many parameter servers to start."""
        return self._set(["parameterServerCount"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
