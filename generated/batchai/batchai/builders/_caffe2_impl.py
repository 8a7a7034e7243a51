"""`Caffe2Impl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class Caffe2NeedsPythonScriptFilePath(Protocol[NextT]):
    """`with_python_script_file_path` comes next."""

    # GENMHASH:671A1DA51CE9192778C392819C96CBEF:D41D8CD98F00B204E9800998ECF8427E
    def with_python_script_file_path(self, value: str) -> NextT:
        """The Python script to run."""
        ...


class Caffe2Impl(ChildBuilder["models.Caffe2Settings", ParentT]):
    """Defines a `models.Caffe2Settings`, which `attach()` hands to its parent."""

    _required: ClassVar = {"with_python_script_file_path": ["pythonScriptFilePath"]}

    # GENMHASH:D6696EA85A152CB9E5556686687EB033:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.Caffe2Settings, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:296F6B532B0C1CDF9EB31D9A5CEBD3AD:2670877EF7F3ECD7810BB671478F81E0
    def with_python_script_file_path(self, value: str) -> Self:
        """The Python script to run."""
        return self._set(["pythonScriptFilePath"], value)

    # GENMHASH:BCF6F7809288396012CD477A91DD1BA0:C516DF4FE2604FB0D564218606023CDE
    def with_python_interpreter_path(self, value: str) -> Self:
        """The Python that runs the script."""
        return self._set(["pythonInterpreterPath"], value)

    # GENMHASH:6183FA86C2D4597A9326BF27C268CA7F:156B35A15EF2518C6F9F1E19CF80E691
    def with_command_line_args(self, value: str) -> Self:
        """Arguments for the script."""
        return self._set(["commandLineArgs"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
