import * as builders from "../builders/index.ts";
import type * as inner from "../inner/index.ts";
import type * as models from "../models/index.ts";
import * as resources from "./index.ts";
import { CollectionBase, ReferenceBase, fieldOf } from "../runtime/index.ts";
import type { CallOptions, KeyFinder, Pager, Poller } from "../runtime/index.ts";

export interface ClusterCollection {
  /**
   * A reference to one item. Costs no request.
   *
   * @param clusterName The cluster's name.
   */
  (clusterName: string): resources.ClusterRef;
}

/** The `clusters` collection. */
export class ClusterCollection extends CollectionBase {
  declare readonly parent: resources.WorkspaceRef;
  declare readonly _api: inner.Inner;

  // GENMHASH:D2EACC55A57CC41C8A6CBB5D87A9AF5D:E62B040D763718CBEC03643F4552ACA8
  protected override _item(clusterName: string): resources.ClusterRef {
    return this._open(resources.ClusterRef, this.parent, clusterName);
  }

  // GENMHASH:D0A42984906CE9457A10C3965E77FB9F:7284D4048D426DCF74B74B6A103D699B
  /**
   * Fetch a cluster.
   *
   * @param clusterName The cluster's name.
   */
  get(clusterName: string, options: CallOptions = {}): Promise<resources.Cluster> {
    return this(clusterName).get(options);
  }

  // GENMHASH:2C8E8EECD729320046FA94AA5106DE83:06A954D711FF2F9738982EA1C0CB294D
  /** List a workspace's clusters. */
  list(options: inner.ClustersOperations.ListByWorkspaceOptions = {}): Pager<resources.Cluster> {
    const items = this._api.clusters.iterListByWorkspace(...this._path(2), options);
    return items.map((item) => resources.Cluster._under(this, item));
  }

  // GENMHASH:44C852308120693AA2E72D4A2B660C61:69CC4987FB539A740D695B6A03774E81
  /**
   * Starts a definition. Nothing is sent until `create()`.
   *
   * @param clusterName The cluster's name.
   */
  define(clusterName: string): builders.ClusterNeedsVmSize<builders.ClusterImpl> {
    return new builders.ClusterImpl({}, this.parent)._startedBy(this, clusterName);
  }

  // GENMHASH:17D8AF4755F15C4F68369C099CD9A129:590B794DD6BA2C05BB33588A4A8BD5C3
  /**
   * Create a cluster.
   *
   * @param clusterName The cluster's name.
   */
  async create(
    clusterName: string,
    body: models.ClusterCreateParameters,
    options: CallOptions = {},
  ): Promise<resources.Cluster> {
    const poller = await this.beginCreate(clusterName, body, options);
    return poller.result();
  }

  // GENMHASH:399C6E4A2F83F42B96C32223BDCA28AF:FEC5785887D4153EA249CB5FD0501DAA
  /**
   * Create a cluster.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param clusterName The cluster's name.
   */
  async beginCreate(
    clusterName: string,
    body: models.ClusterCreateParameters,
    options: CallOptions = {},
  ): Promise<Poller<resources.Cluster>> {
    const poller = await this._api.clusters.beginCreate(
      ...this._path(2),
      clusterName,
      { ...options, body },
    );
    return poller.map((answer) => resources.Cluster._at(this(clusterName), answer));
  }
}

/** A reference to one item of `clusters`. */
export class ClusterRef extends ReferenceBase {
  declare readonly parent: resources.WorkspaceRef;
  declare readonly _api: inner.Inner;
  static override readonly _keys: KeyFinder = {
    template: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/clusters/{clusterName}",
    route: () => [
      [resources.ResourceGroupRef, 1],
      [resources.WorkspaceRef, 1],
      [resources.ClusterRef, 1],
    ],
    fields: [null, null, ["name"]],
    links: [["id"]],
    client: { subscriptionId: "subscriptionId" },
  };

  // GENMHASH:AC748724F06A8B4A2876CAC53D71AA3F:30C0059974EB14CB33A3430053F9F4C3
  /** Fetch a cluster. */
  async get(options: CallOptions = {}): Promise<resources.Cluster> {
    const answer = await this._api.clusters.get(...this._path(3), options);
    return resources.Cluster._at(this, answer);
  }

  // GENMHASH:51187B052B7A091DAC4E7F5D1426A1DA:96E7BF20BB0071A95831C98F3D05200F
  /** Starts an update. Nothing is sent until `apply()`. */
  update(): builders.ClusterUpdateImpl {
    return new builders.ClusterUpdateImpl({}, this);
  }

  // GENMHASH:8C749E88A68452CB135B276F2763635D:01282462C4BFA5553252A1E7C5052DAD
  /** Delete a cluster. */
  async delete(options: CallOptions = {}): Promise<void> {
    const poller = await this.beginDelete(options);
    return poller.result();
  }

  // GENMHASH:5AC7801E2194358AA264035B1DFF2D3A:D825DCDA76F4EC75A145D6446663BDC6
  /**
   * Delete a cluster.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   */
  async beginDelete(options: CallOptions = {}): Promise<Poller<void>> {
    return this._api.clusters.beginDelete(...this._path(3), options);
  }

  // GENMHASH:C5A65A4B6ACEF4DF6A2674C9B794A00A:17C7367626C8101C4CCBE9F53C1C130D
  /** List the SSH addresses of a cluster's nodes. */
  listRemoteLoginInformation(options: CallOptions = {}): Pager<models.RemoteLoginInformation> {
    return this._api.clusters.iterListRemoteLoginInformation(...this._path(3), options);
  }
}

/** A pool of machines that run jobs. */
export class Cluster extends ClusterRef {
  /** The data, as the service last gave it. */
  declare inner: models.Cluster;

  // GENMHASH:F3FF9A4A99CF1F919AE97F5286324454:55783EF45CDD20ECE11C92E20383D07A
  /** Its full Azure resource id. */
  get id(): string | undefined {
    return fieldOf(this.inner, "id");
  }

  // GENMHASH:7D64AA71480AFCE13E95330AC9E51101:7EFFB2C1B32353D9588FEF1ABEADE5C0
  /** Its name. */
  get name(): string | undefined {
    return fieldOf(this.inner, "name");
  }

  // GENMHASH:7D3DDFAD61D19A6775351EA22EFF1260:E7642A66CE5EDE5FF5A0154B657EAD87
  /** Its Azure resource type. */
  get type(): string | undefined {
    return fieldOf(this.inner, "type");
  }

  // GENMHASH:3918B33D95F9BB87B09F8EAFEED7679E:E77A8A00CD449D41BEA51819D49DE798
  /** The Azure size of each machine, such as `STANDARD_NC6`. */
  get vmSize(): string | undefined {
    return fieldOf(this.inner, "properties", "vmSize");
  }

  // GENMHASH:D3DDF36F09E8C43F6AF5AB4F6061C674:90B90F1A722F3883CAC7EF33E6262954
  /** Low-priority nodes cost less, but Azure may take them back. */
  get vmPriority(): models.VmPriority | undefined {
    return fieldOf(this.inner, "properties", "vmPriority");
  }

  // GENMHASH:E01E2B01B6539362140018262657D58E:6AAB26AA09D4AC418A45C7E0C7A91FEC
  /** How a cluster is sized: by hand or by demand, never both. */
  get scaleSettings(): models.ScaleSettings | undefined {
    return fieldOf(this.inner, "properties", "scaleSettings");
  }

  // GENMHASH:94F5A01597F5EB551FB7CE38B3641AA2:AEA70CDC8DCACA02426352D5D53723CA
  /** What a cluster's machines boot. */
  get virtualMachineConfiguration(): models.VirtualMachineConfiguration | undefined {
    return fieldOf(this.inner, "properties", "virtualMachineConfiguration");
  }

  // GENMHASH:F562AF407C5E79838B22BCA12A729E03:8D212B066F4827B7D8A530A89FAA1ADD
  /** What each node does before it takes jobs. */
  get nodeSetup(): models.NodeSetup | undefined {
    return fieldOf(this.inner, "properties", "nodeSetup");
  }

  // GENMHASH:14648937221419BC16BDFFBCBFBB05DF:3A06C7D49420ADEB22D3707087BC2E78
  /** The administrator of each machine. Give a key, a password or both. */
  get userAccountSettings(): models.UserAccountSettings | undefined {
    return fieldOf(this.inner, "properties", "userAccountSettings");
  }

  // GENMHASH:0864935A017B360416B130E86A6CDBDB:71E558EFB37632BC8C247A9D59747286
  /** The virtual network subnet to join. */
  get subnet(): models.ResourceId | undefined {
    return fieldOf(this.inner, "properties", "subnet");
  }

  // GENMHASH:31586982A05CA33EC9BB994795FF0E5F:3DDC12A9F85E73FA765D0459AD08CE92
  /** When it was created. */
  get creationTime(): string | undefined {
    return fieldOf(this.inner, "properties", "creationTime");
  }

  // GENMHASH:6A2007985F04AEE5C78F0535CE2739E8:3CA3725BF6A0EFF59B1A18FFEFF77774
  /** How far Azure has come in setting it up. */
  get provisioningState(): models.ProvisioningState | undefined {
    return fieldOf(this.inner, "properties", "provisioningState");
  }

  // GENMHASH:D27531C8D7062B77AE73BD19C32518BC:11BACB09C6E4787D7B5FADA74E4B3C9E
  /** When the provisioning state last changed. */
  get provisioningStateTransitionTime(): string | undefined {
    return fieldOf(this.inner, "properties", "provisioningStateTransitionTime");
  }

  // GENMHASH:4BFC02D1F8F133B8C5186DEE53D4C88C:37A17C8FA49F80468A30D30234D8419E
  /** Whether nodes are being added or removed. */
  get allocationState(): models.AllocationState | undefined {
    return fieldOf(this.inner, "properties", "allocationState");
  }

  // GENMHASH:DA7B8C8DEF851BB4D27219BB2B9273A9:7B9C205A84073F621E0072C8A05C3FC1
  /** When the allocation state last changed. */
  get allocationStateTransitionTime(): string | undefined {
    return fieldOf(this.inner, "properties", "allocationStateTransitionTime");
  }

  // GENMHASH:9C328EBD00BAA9A25C55B029802BA61F:04B3926AA8E059A351BD92B196C383B6
  /** What went wrong, if anything. */
  get errors(): models.BatchAIError[] | undefined {
    return fieldOf(this.inner, "properties", "errors");
  }

  // GENMHASH:E03EE69B15A68612CBAC488C6A28484B:F5B4FE3CD39B3962FA522A77E1774C6C
  /** How many nodes it has now. */
  get currentNodeCount(): number | undefined {
    return fieldOf(this.inner, "properties", "currentNodeCount");
  }

  // GENMHASH:A65989506B0EE8A90347EF359513C82A:AF359D86F1A0954E6388D060583EDF67
  /** How many of a cluster's nodes are in each state. */
  get nodeStateCounts(): models.NodeStateCounts | undefined {
    return fieldOf(this.inner, "properties", "nodeStateCounts");
  }

  // GENMHASH:1CB390BF5B87D1D80EDE3C6C4DBC8C27:EA6A365866336827EDA7A2FADE7717AA
  /** Reads the resource again, and returns it. */
  async refresh(options: CallOptions = {}): Promise<this> {
    const fresh = await this.get(options);
    this.inner = fresh.inner;
    return this;
  }
}
