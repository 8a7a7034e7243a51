"""Models of `ToolType`."""

from __future__ import annotations

from .._runtime.enums import OpenStrEnum


class ToolType(OpenStrEnum):
    """The framework that a job uses."""

    CNTK = "cntk"
    TENSORFLOW = "tensorflow"
    CAFFE = "caffe"
    CAFFE2 = "caffe2"
    CHAINER = "chainer"
    HOROVOD = "horovod"
    CUSTOMMPI = "custommpi"
    CUSTOM = "custom"
