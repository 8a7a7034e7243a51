import * as builders from "../builders/index.ts";
import type * as inner from "../inner/index.ts";
import type * as models from "../models/index.ts";
import * as resources from "./index.ts";
import { CollectionBase, ReferenceBase, fieldOf } from "../runtime/index.ts";
import type { CallOptions, KeyFinder, Pager, Poller } from "../runtime/index.ts";

export interface FileServerCollection {
  /**
   * A reference to one item. Costs no request.
   *
   * @param fileServerName The file server's name.
   */
  (fileServerName: string): resources.FileServerRef;
}

/** The `fileServers` collection. */
export class FileServerCollection extends CollectionBase {
  declare readonly parent: resources.WorkspaceRef;
  declare readonly _api: inner.Inner;

  // GENMHASH:E7FF137388CC58E70D169ABB46707DC1:8DCC03450909FF79CC099F5655F1B10D
  protected override _item(fileServerName: string): resources.FileServerRef {
    return this._open(resources.FileServerRef, this.parent, fileServerName);
  }

  // GENMHASH:4EC00510A7C633A6952961FBABC2E157:D8EF0ED1BC0C8789A87CD074F07D634C
  /**
   * Fetch a file server.
   *
   * @param fileServerName The file server's name.
   */
  get(fileServerName: string, options: CallOptions = {}): Promise<resources.FileServer> {
    return this(fileServerName).get(options);
  }

  // GENMHASH:456CBE24942378CF8B2A71D01BE0793C:8B43599B672D117F612233FC4E5BB6B4
  /** List a workspace's file servers. */
  list(
    options: inner.FileServersOperations.ListByWorkspaceOptions = {},
  ): Pager<resources.FileServer> {
    const items = this._api.fileServers.iterListByWorkspace(...this._path(2), options);
    return items.map((item) => resources.FileServer._under(this, item));
  }

  // GENMHASH:BE7D39EADC5689F30548B00EECB1C8BF:89849CF9B1C6C57D00ABBA63454CED2D
  /**
   * Starts a definition. Nothing is sent until `create()`.
   *
   * @param fileServerName The file server's name.
   */
  define(fileServerName: string): builders.FileServerNeedsVmSize<builders.FileServerImpl> {
    return new builders.FileServerImpl({}, this.parent)._startedBy(this, fileServerName);
  }

  // GENMHASH:AAB2934475031812D94DC798279C3229:A8386BCDA45E0A9F74023835B90A274C
  /**
   * Create a file server.
   *
   * @param fileServerName The file server's name.
   */
  async create(
    fileServerName: string,
    body: models.FileServerCreateParameters,
    options: CallOptions = {},
  ): Promise<resources.FileServer> {
    const poller = await this.beginCreate(fileServerName, body, options);
    return poller.result();
  }

  // GENMHASH:F72986C494BFE8480D7D4A24CFC00387:D84D6F0E05A3E7D7B83773FA0AFFFEF9
  /**
   * Create a file server.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param fileServerName The file server's name.
   */
  async beginCreate(
    fileServerName: string,
    body: models.FileServerCreateParameters,
    options: CallOptions = {},
  ): Promise<Poller<resources.FileServer>> {
    const poller = await this._api.fileServers.beginCreate(
      ...this._path(2),
      fileServerName,
      { ...options, body },
    );
    return poller.map((answer) => resources.FileServer._at(this(fileServerName), answer));
  }
}

/** A reference to one item of `fileServers`. */
export class FileServerRef extends ReferenceBase {
  declare readonly parent: resources.WorkspaceRef;
  declare readonly _api: inner.Inner;
  static override readonly _keys: KeyFinder = {
    template: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/fileServers/{fileServerName}",
    route: () => [
      [resources.ResourceGroupRef, 1],
      [resources.WorkspaceRef, 1],
      [resources.FileServerRef, 1],
    ],
    fields: [null, null, ["name"]],
    links: [["id"]],
    client: { subscriptionId: "subscriptionId" },
  };

  // GENMHASH:D287FBF7A699D782259C39C5509EADA2:69F7BE9F1EB976E8D5573B350C9AA035
  /** Fetch a file server. */
  async get(options: CallOptions = {}): Promise<resources.FileServer> {
    const answer = await this._api.fileServers.get(...this._path(3), options);
    return resources.FileServer._at(this, answer);
  }

  // GENMHASH:8C749E88A68452CB135B276F2763635D:01282462C4BFA5553252A1E7C5052DAD
  /** Delete a file server. */
  async delete(options: CallOptions = {}): Promise<void> {
    const poller = await this.beginDelete(options);
    return poller.result();
  }

  // GENMHASH:5AC7801E2194358AA264035B1DFF2D3A:8F40249E139FDC14A375FC45F4318775
  /**
   * Delete a file server.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   */
  async beginDelete(options: CallOptions = {}): Promise<Poller<void>> {
    return this._api.fileServers.beginDelete(...this._path(3), options);
  }
}

/** An NFS server that clusters and jobs can mount. */
export class FileServer extends FileServerRef {
  /** The data, as the service last gave it. */
  declare inner: models.FileServer;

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
  /** The Azure size of its machine. */
  get vmSize(): string | undefined {
    return fieldOf(this.inner, "properties", "vmSize");
  }

  // GENMHASH:4C5CD803961CE86B776EE2A8994A869E:2B7EE88F0D00B66483CAA15B2B5DE47E
  /** Who may log in over SSH, and from where. */
  get sshConfiguration(): models.SshConfiguration | undefined {
    return fieldOf(this.inner, "properties", "sshConfiguration");
  }

  // GENMHASH:8E5EF961DC121952F0FB639F070E2CE1:F3E7AB371117C656ABE2B1EFF4D57188
  /** The disks that hold a file server's data. */
  get dataDisks(): models.DataDisks | undefined {
    return fieldOf(this.inner, "properties", "dataDisks");
  }

  // GENMHASH:0864935A017B360416B130E86A6CDBDB:71E558EFB37632BC8C247A9D59747286
  /** The virtual network subnet to join. */
  get subnet(): models.ResourceId | undefined {
    return fieldOf(this.inner, "properties", "subnet");
  }

  // GENMHASH:D60BCF5244438E29738EB5816B2B88F7:2E9BD995D805A88AE64F2673F0078EB5
  /** What a client needs to mount a file server. */
  get mountSettings(): models.MountSettings | undefined {
    return fieldOf(this.inner, "properties", "mountSettings");
  }

  // GENMHASH:D27531C8D7062B77AE73BD19C32518BC:11BACB09C6E4787D7B5FADA74E4B3C9E
  /** When the provisioning state last changed. */
  get provisioningStateTransitionTime(): string | undefined {
    return fieldOf(this.inner, "properties", "provisioningStateTransitionTime");
  }

  // GENMHASH:31586982A05CA33EC9BB994795FF0E5F:3DDC12A9F85E73FA765D0459AD08CE92
  /** When it was created. */
  get creationTime(): string | undefined {
    return fieldOf(this.inner, "properties", "creationTime");
  }

  // GENMHASH:5CA2CBF742851038DDB6184DCE5715DE:3CA3725BF6A0EFF59B1A18FFEFF77774
  /** How far Azure has come in setting it up. */
  get provisioningState(): models.FileServerProvisioningState | undefined {
    return fieldOf(this.inner, "properties", "provisioningState");
  }

  // GENMHASH:1CB390BF5B87D1D80EDE3C6C4DBC8C27:EA6A365866336827EDA7A2FADE7717AA
  /** Reads the resource again, and returns it. */
  async refresh(options: CallOptions = {}): Promise<this> {
    const fresh = await this.get(options);
    this.inner = fresh.inner;
    return this;
  }
}
