import * as builders from "../builders/index.ts";
import type * as inner from "../inner/index.ts";
import type * as models from "../models/index.ts";
import * as resources from "./index.ts";
import { CollectionBase, ReferenceBase, fieldOf } from "../runtime/index.ts";
import type { CallOptions, KeyFinder, Pager, Poller } from "../runtime/index.ts";

export interface WorkspaceCollection {
  /**
   * A reference to one item. Costs no request.
   *
   * @param workspaceName The workspace's name.
   */
  (workspaceName: string): resources.WorkspaceRef;
}

/** The `workspaces` collection. */
export class WorkspaceCollection extends CollectionBase {
  declare readonly parent: resources.ResourceGroupRef;
  declare readonly _api: inner.Inner;

  // GENMHASH:A5805064C610A1307BCA2E0EE96A6487:11E51470DECFD82CFF392AD94A1E0626
  protected override _item(workspaceName: string): resources.WorkspaceRef {
    return this._open(resources.WorkspaceRef, this.parent, workspaceName);
  }

  // GENMHASH:0391EF28A5F0F9496B576B9C17CD253F:76735EDEC1F46203C1E9712182D270AE
  /**
   * Fetch a workspace.
   *
   * @param workspaceName The workspace's name.
   */
  get(workspaceName: string, options: CallOptions = {}): Promise<resources.Workspace> {
    return this(workspaceName).get(options);
  }

  // GENMHASH:68EF09C95CAAF012BC903CB251589257:E1AA25C5C3DF147EC17AC85F8B02A208
  /** List a resource group's workspaces. */
  list(
    options: inner.WorkspacesOperations.ListByResourceGroupOptions = {},
  ): Pager<resources.Workspace> {
    const items = this._api.workspaces.iterListByResourceGroup(...this._path(1), options);
    return items.map((item) => resources.Workspace._under(this, item));
  }

  // GENMHASH:786A734CF72AB2BDDD5BAF31F80BBA83:6590BEF267F255EEE86230F52AD5CB43
  /**
   * Starts a definition. Nothing is sent until `create()`.
   *
   * @param workspaceName The workspace's name.
   */
  define(workspaceName: string): builders.WorkspaceNeedsLocation<builders.WorkspaceImpl> {
    return new builders.WorkspaceImpl({}, this.parent)._startedBy(this, workspaceName);
  }

  // GENMHASH:A6EFE118A05BA35C3765A28A053C8F94:250D3BA1A79666CEA91DCE93AB942AF9
  /**
   * Create a workspace.
   *
   * @param workspaceName The workspace's name.
   */
  async create(
    workspaceName: string,
    body: models.WorkspaceCreateParameters,
    options: CallOptions = {},
  ): Promise<resources.Workspace> {
    const poller = await this.beginCreate(workspaceName, body, options);
    return poller.result();
  }

  // GENMHASH:AF81D57602A696A8782D12BCCDF49AC8:DFDD4D076B30C6CCF42F53864DB707EF
  /**
   * Create a workspace.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param workspaceName The workspace's name.
   */
  async beginCreate(
    workspaceName: string,
    body: models.WorkspaceCreateParameters,
    options: CallOptions = {},
  ): Promise<Poller<resources.Workspace>> {
    const poller = await this._api.workspaces.beginCreate(
      ...this._path(1),
      workspaceName,
      { ...options, body },
    );
    return poller.map((answer) => resources.Workspace._at(this(workspaceName), answer));
  }
}

/** A reference to one item of `workspaces`. */
export class WorkspaceRef extends ReferenceBase {
  declare readonly parent: resources.ResourceGroupRef;
  declare readonly _api: inner.Inner;
  static override readonly _keys: KeyFinder = {
    template: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}",
    route: () => [[resources.ResourceGroupRef, 1], [resources.WorkspaceRef, 1]],
    fields: [null, ["name"]],
    links: [["id"]],
    client: { subscriptionId: "subscriptionId" },
  };

  // GENMHASH:8E5DD5CB75BC45FC01083F6DB4943591:36DFDC5EB265A35BB6464F1C8863EE17
  /** Fetch a workspace. */
  async get(options: CallOptions = {}): Promise<resources.Workspace> {
    const answer = await this._api.workspaces.get(...this._path(2), options);
    return resources.Workspace._at(this, answer);
  }

  // GENMHASH:F72186A909DE84509700149DB3EC4159:8FED5B04CCB1FD688FE179A4DC503E89
  /** Starts an update. Nothing is sent until `apply()`. */
  update(): builders.WorkspaceUpdateImpl {
    return new builders.WorkspaceUpdateImpl({}, this);
  }

  // GENMHASH:8C749E88A68452CB135B276F2763635D:01282462C4BFA5553252A1E7C5052DAD
  /** Delete a workspace. */
  async delete(options: CallOptions = {}): Promise<void> {
    const poller = await this.beginDelete(options);
    return poller.result();
  }

  // GENMHASH:5AC7801E2194358AA264035B1DFF2D3A:8372F893CB12941D9F6504B194951A1A
  /**
   * Delete a workspace.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   */
  async beginDelete(options: CallOptions = {}): Promise<Poller<void>> {
    return this._api.workspaces.beginDelete(...this._path(2), options);
  }

  // GENMHASH:8C8E91B5EE3211F5FE3966E15984B40F:79FFF76378BB040FFDDC59292F0E89A7
  /** The `clusters` collection. Costs no request. */
  get clusters(): resources.ClusterCollection {
    return this._open(resources.ClusterCollection);
  }

  // GENMHASH:0F6998E884754E09BEBA0ED246F9C907:3CB2FD9C06ED6437DCF2A234CCD53F85
  /** The `experiments` collection. Costs no request. */
  get experiments(): resources.ExperimentCollection {
    return this._open(resources.ExperimentCollection);
  }

  // GENMHASH:D814A09EBD500AA6D6BF462CA5F8D514:76F5DE4F7FB698CA62B6246A74610D8E
  /** The `fileServers` collection. Costs no request. */
  get fileServers(): resources.FileServerCollection {
    return this._open(resources.FileServerCollection);
  }
}

/** A home for clusters, file servers and experiments. */
export class Workspace extends WorkspaceRef {
  /** The data, as the service last gave it. */
  declare inner: models.Workspace;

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

  // GENMHASH:E908287C190F4425BC7E5C5903F01842:F889E0B4FD67F6C84493017D7F70BDF4
  /** The region that hosts it. */
  get location(): string | undefined {
    return fieldOf(this.inner, "location");
  }

  // GENMHASH:B866AEB7BFF90DD0F2B9822049047FFA:C56DE8D3B08827D5AEAEF6CC75175F1C
  /** Labels of your own choosing. */
  get tags(): { [key: string]: string } | undefined {
    return fieldOf(this.inner, "tags");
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

  // GENMHASH:1CB390BF5B87D1D80EDE3C6C4DBC8C27:EA6A365866336827EDA7A2FADE7717AA
  /** Reads the resource again, and returns it. */
  async refresh(options: CallOptions = {}): Promise<this> {
    const fresh = await this.get(options);
    this.inner = fresh.inner;
    return this;
  }
}
