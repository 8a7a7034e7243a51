"""`DataDisksImpl` and its stages."""

from __future__ import annotations

from typing import ClassVar, Protocol, Self

from .. import models
from .._runtime.builder import ChildBuilder, NextT, ParentT


class DataDisksNeedsStorageAccountType(Protocol[NextT]):
    """`with_storage_account_type` comes next."""

    # GENMHASH:E2980C088957C5C59C03577D652F92E5:D41D8CD98F00B204E9800998ECF8427E
    def with_storage_account_type(
        self, value: models.StorageAccountType | str
    ) -> NextT:
        """The storage tier of the disks."""
        ...


class DataDisksNeedsDiskCount(Protocol[NextT]):
    """`with_disk_count` comes next."""

    # GENMHASH:AAAA59BD4CB6046F708362343CF94FF3:D41D8CD98F00B204E9800998ECF8427E
    def with_disk_count(self, value: int) -> DataDisksNeedsStorageAccountType[NextT]:
        """How many disks to attach."""
        ...


class DataDisksNeedsDiskSizeInGB(Protocol[NextT]):
    """`with_disk_size_in_gb` comes next."""

    # GENMHASH:711CD08BB481765A189F8D0C76E0AA25:D41D8CD98F00B204E9800998ECF8427E
    def with_disk_size_in_gb(self, value: int) -> DataDisksNeedsDiskCount[NextT]:
        """Gigabytes on each disk."""
        ...


class DataDisksImpl(ChildBuilder["models.DataDisks", ParentT]):
    """Defines a `models.DataDisks`, which `attach()` hands to its parent."""

    _required: ClassVar = {
        "with_disk_size_in_gb": ["diskSizeInGB"],
        "with_disk_count": ["diskCount"],
        "with_storage_account_type": ["storageAccountType"],
    }

    # GENMHASH:E2FD6244870EB4593BACB1CECD8A71CB:957A5DCB8D64164299F183CC19B1D157
    def __init__(self, inner: models.DataDisks, parent: ParentT) -> None:
        super().__init__(inner, parent)

    # GENMHASH:07DF6D2A170E3A24FC65911FB2D14E29:2FB0D03FEA8E082E212468FDA27FAFB7
    def with_disk_size_in_gb(self, value: int) -> Self:
        """Gigabytes on each disk."""
        return self._set(["diskSizeInGB"], value)

    # GENMHASH:77B095390D5261C974C6B9560D7A7193:5AB5102C3F7118FF36E8F25B661E6455
    def with_caching_type(self, value: models.CachingType | str) -> Self:
        """What the host caches."""
        return self._set(["cachingType"], value)

    # GENMHASH:05B737D09E125F180AB618844AD3B55F:D313904C9077F6B7F94AE3FD5123CDCF
    def with_disk_count(self, value: int) -> Self:
        """How many disks to attach."""
        return self._set(["diskCount"], value)

    # GENMHASH:2E007A810392FC1F0AC5FEE7D513CA69:A5D584DD9140DDC8273A931A9AC2BA69
    def with_storage_account_type(self, value: models.StorageAccountType | str) -> Self:
        """The storage tier of the disks."""
        return self._set(["storageAccountType"], value)

    # GENMHASH:D7850551D1BB2C916C6A57FFF890AE6F:13A9414D02AB6B63EBAF4BED36FE34DF
    def attach(self) -> ParentT:
        """Adds the definition to its parent, and returns the parent."""
        return self._attach()
