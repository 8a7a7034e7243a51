"""The `experiments` collection."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING, Self

from .. import builders, models, resources
from .._runtime.keys import KeyFinder
from .._runtime.model import ApiModel
from .._runtime.paging import AsyncPager, Pager
from .._runtime.polling import AsyncPoller, Poller
from .._runtime.resource import NodeBase, ReferenceBase, ResourceBase, field_of

if TYPE_CHECKING:
    from ..inner import AsyncInner, Inner

_KEYS = KeyFinder(
    "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}",
    route={"ResourceGroupRef": 1, "WorkspaceRef": 1, "ExperimentRef": 1},
    fields=[None, None, ["name"]],
    links=[["id"]],
    client={"subscriptionId": "subscription_id"},
)


class _ExperimentFields(ResourceBase):
    """The fields of the resource."""

    inner: models.Experiment
    _schema = "models.Experiment"

    # GENMHASH:02BFFD64D02AF8A9389D7EF3AE6E0A23:B14E149EE96CF2C0E2A3F1AD0A164FF6
    @property
    def id(self) -> str | None:
        """Its full Azure resource id."""
        return self.inner.id

    # GENMHASH:F350DB9CFB941098844454CCB14D2873:416FCF29C846DB0DB87EE3B970DFEF7B
    @property
    def name(self) -> str | None:
        """Its name."""
        return self.inner.name

    # GENMHASH:8A4C45593621BEC017A8DF37DE457865:088E94F62D36DF24ACB1AA30F1FC1D69
    @property
    def type(self) -> str | None:
        """Its Azure resource type."""
        return self.inner.type

    # GENMHASH:9CF5BCF8C017F4730D939950FB1A3BED:26A05826B5D22CC8C1C0F89A0EC23570
    @property
    def creation_time(self) -> datetime.datetime | None:
        """When it was created."""
        return field_of(self.inner, "properties", "creationTime")

    # GENMHASH:1B37E75ACAC06E9CF88DD631AC4985C1:97D18350784CC560FECBBE37B67827B1
    @property
    def provisioning_state(self) -> models.ProvisioningState | str | None:
        """How far Azure has come in setting it up."""
        return field_of(self.inner, "properties", "provisioningState")

    # GENMHASH:73F3DB8F3E4210100108A421DE00546F:80F5A5772162FCFC620708CCB3B9C01E
    @property
    def provisioning_state_transition_time(self) -> datetime.datetime | None:
        """When the provisioning state last changed."""
        return field_of(self.inner, "properties", "provisioningStateTransitionTime")


class ExperimentCollection(NodeBase):
    """The `experiments` collection."""

    parent: resources.WorkspaceRef
    _api: Inner

    # GENMHASH:346272318BB4974C5F6A018C1FA7C2BE:3C59219B151743D992281EC1FD96E3AB
    def __call__(self, experiment_name: str) -> ExperimentRef:
        """A reference to one item. Costs no request.

        Args:
            experiment_name: The experiment's name.
        """
        return ExperimentRef(self.parent, experiment_name)

    # GENMHASH:C92C92F028A5FABDE61989278012051F:19275AB9F91002DE36DA9F54FA6498FC
    def get(self, experiment_name: str) -> Experiment:
        """Fetch an experiment.

        Args:
            experiment_name: The experiment's name.
        """
        return self(experiment_name).get()

    # GENMHASH:E83055653E3F55A57FE89CF04A5092C6:BC749A038DA12774627DE86172671FE2
    def list(self, *, max_results: int | None = None) -> Pager[Experiment]:
        """List a workspace's experiments.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.experiments.iter_list_by_workspace(
            *self._path, max_results=max_results
        )
        return items.map(lambda item: Experiment._under(self.parent, item))

    # GENMHASH:A0B4709C28E28EA834488B9761F741C5:C2DBAD9BBE95891C96652563731B4BCB
    def define(self, experiment_name: str) -> builders.ExperimentImpl:
        """Starts a definition. Nothing is sent until `create()`.

        Args:
            experiment_name: The experiment's name.
        """
        builder = builders.ExperimentImpl(ApiModel.blank(), self.parent)
        return builder._named(experiment_name)

    # GENMHASH:EF6D2F092D629187E9C3DACB99F67D9B:07A6BEFEAE86D5A76A233DB2BA6B2E49
    def create(self, experiment_name: str) -> Experiment:
        """Create an experiment.

        Args:
            experiment_name: The experiment's name.
        """
        poller = self.begin_create(experiment_name=experiment_name)
        return poller.result()

    # GENMHASH:4CCD469EB45BBE2942A68BB83105C731:272A778C3728477DEE07C864210F7756
    def begin_create(self, experiment_name: str) -> Poller[Experiment]:
        """Create an experiment.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        poller = self._api.experiments.begin_create(*self._path_with(experiment_name))
        return poller.map(lambda answer: Experiment._at(self(experiment_name), answer))


class ExperimentRef(ReferenceBase):
    """A reference to one item of `experiments`."""

    parent: resources.WorkspaceRef
    _api: Inner
    _keys = _KEYS

    # GENMHASH:907D09AB23B1D68BC30807CF9805AFE2:69D2D23109984CC0474C36710EA7DBA8
    def get(self) -> Experiment:
        """Fetch an experiment."""
        answer = self._api.experiments.get(*self._path)
        return Experiment._at(self, answer)

    # GENMHASH:5D1A8D86B60D9E47E5C04B540AF9983F:F2FD68CA170C612A9451B91A9DD44D6D
    def delete(self) -> None:
        """Delete an experiment."""
        poller = self.begin_delete()
        poller.result()

    # GENMHASH:909EE7BA73A0A8AE7437B42EE986406A:A7F17E093CE1A8A4085E5BB0B28C5E2A
    def begin_delete(self) -> Poller[None]:
        """Delete an experiment.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return self._api.experiments.begin_delete(*self._path)

    # GENMHASH:8627103154CA1792E5F6DEA704037939:AA2A556A9A38CBA687480EF75EE15FF7
    @property
    def jobs(self) -> resources.JobCollection:
        """The `jobs` collection. Costs no request."""
        return resources.JobCollection(self)


class Experiment(_ExperimentFields, ExperimentRef):
    """A group of related jobs."""

    # GENMHASH:E93837BF0606FFA92D2F71FBECC2E90D:19CC3CC8E82542B6D5368F41485751D5
    def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = self.get()
        self.inner = fresh.inner
        return self


class AsyncExperimentCollection(NodeBase):
    """The `experiments` collection."""

    parent: resources.AsyncWorkspaceRef
    _api: AsyncInner

    # GENMHASH:6E2CDF23B361AB5EBDAF8D439DA75E8B:963F95A7FBD9AE4FA63883D326226DF7
    def __call__(self, experiment_name: str) -> AsyncExperimentRef:
        """A reference to one item. Costs no request.

        Args:
            experiment_name: The experiment's name.
        """
        return AsyncExperimentRef(self.parent, experiment_name)

    # GENMHASH:771D9D2B9361E1030663AA80DD4A95C0:4971361DCFF1D8F7A6DCDFFBCD36F759
    async def get(self, experiment_name: str) -> AsyncExperiment:
        """Fetch an experiment.

        Args:
            experiment_name: The experiment's name.
        """
        return await self(experiment_name).get()

    # GENMHASH:09AADA1EB23ECBCE6D5EC62CDEA5D9E2:E5F56BD3DE6EC156F3ACD1E37818FB6F
    def list(self, *, max_results: int | None = None) -> AsyncPager[AsyncExperiment]:
        """List a workspace's experiments.

        Args:
            max_results: The most items that one page may hold.
        """
        items = self._api.experiments.iter_list_by_workspace(
            *self._path, max_results=max_results
        )
        return items.map(lambda item: AsyncExperiment._under(self.parent, item))

    # GENMHASH:D89EED002C3E5D31F3BA58CC54EA5B90:E1319C6214BB72BF40066F3473DF141B
    def define(self, experiment_name: str) -> builders.AsyncExperimentImpl:
        """Starts a definition. Nothing is sent until `create()`.

        Args:
            experiment_name: The experiment's name.
        """
        builder = builders.AsyncExperimentImpl(ApiModel.blank(), self.parent)
        return builder._named(experiment_name)

    # GENMHASH:BAFD7C75F8D6A38BB973A10CBF26A791:97E033B905D855B21A9A619D95035409
    async def create(self, experiment_name: str) -> AsyncExperiment:
        """Create an experiment.

        Args:
            experiment_name: The experiment's name.
        """
        poller = await self.begin_create(experiment_name=experiment_name)
        return await poller.result()

    # GENMHASH:7A224E32A49A89A2151876CD95014509:B81FA61784D337668C6B0445D4AF4B68
    async def begin_create(self, experiment_name: str) -> AsyncPoller[AsyncExperiment]:
        """Create an experiment.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        poller = await self._api.experiments.begin_create(
            *self._path_with(experiment_name)
        )
        return poller.map(
            lambda answer: AsyncExperiment._at(self(experiment_name), answer)
        )


class AsyncExperimentRef(ReferenceBase):
    """A reference to one item of `experiments`."""

    parent: resources.AsyncWorkspaceRef
    _api: AsyncInner
    _keys = _KEYS

    # GENMHASH:ABA4CAE5CB245C519EDB209DA16EAFDF:315CC9A7C4B62220C5B36668BF76E998
    async def get(self) -> AsyncExperiment:
        """Fetch an experiment."""
        answer = await self._api.experiments.get(*self._path)
        return AsyncExperiment._at(self, answer)

    # GENMHASH:AB68AA06CF944949B48167565E306FF2:AAEB2BA04CF7D476FD6FD966C68D0F40
    async def delete(self) -> None:
        """Delete an experiment."""
        poller = await self.begin_delete()
        await poller.result()

    # GENMHASH:4357CB1134DBF202E88D7A5520C69A08:6CB8FF87B177ADE83EC9296073A95E2D
    async def begin_delete(self) -> AsyncPoller[None]:
        """Delete an experiment.

        Starts the operation and gives a poller, whose `result()` waits for it.
        """
        return await self._api.experiments.begin_delete(*self._path)

    # GENMHASH:5934D7DFE6DEDDCA1006663B7F5B1EB6:784BB1B9BFF157855628A1D4244FF093
    @property
    def jobs(self) -> resources.AsyncJobCollection:
        """The `jobs` collection. Costs no request."""
        return resources.AsyncJobCollection(self)


class AsyncExperiment(_ExperimentFields, AsyncExperimentRef):
    """A group of related jobs."""

    # GENMHASH:646991C97D582141302ADA68CFA6BF13:3DC90C5A83FAB2DD0F8ACFC68CDC0858
    async def refresh(self) -> Self:
        """Reads the resource again, and returns it."""
        fresh = await self.get()
        self.inner = fresh.inner
        return self
