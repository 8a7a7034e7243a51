import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import * as resources from "../resources/index.ts";
import { Builder } from "../runtime/index.ts";
import type { CallOptions, Identified, Poller } from "../runtime/index.ts";

/** `withVmSize` comes next. */
export interface FileServerNeedsVmSize<Next> {
  /** The Azure size of its machine. */
  withVmSize(value: string): FileServerNeedsSshConfiguration<Next>;
}

/** `withSshConfiguration` comes next. */
export interface FileServerNeedsSshConfiguration<Next> {
  /** Who may log in over SSH, and from where. */
  withSshConfiguration(value: models.SshConfiguration): FileServerNeedsDataDisks<Next>;

  /**
   * Who may log in over SSH, and from where.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineSshConfiguration(): builders.SshConfigurationNeedsUserAccountSettings<builders.SshConfigurationImpl<FileServerNeedsDataDisks<Next>>>;

  /** The login name. */
  withUserName(value: string): FileServerNeedsDataDisks<Next>;
}

/** `withDataDisks` comes next. */
export interface FileServerNeedsDataDisks<Next> {
  /** The disks that hold a file server's data. */
  withDataDisks(value: models.DataDisks): Next;

  /**
   * The disks that hold a file server's data.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineDataDisks(): builders.DataDisksNeedsDiskSizeInGB<builders.DataDisksImpl<Next>>;
}

/** Defines a resource, which `create()` sends. */
export class FileServerImpl extends Builder<models.FileServerCreateParameters, resources.WorkspaceRef> {
  protected override readonly _required = {
    withVmSize: ["properties", "vmSize"],
    withSshConfiguration: ["properties", "sshConfiguration"],
    withDataDisks: ["properties", "dataDisks"],
  };
  protected override readonly _requiredInside = [
    ["properties", "sshConfiguration", "userAccountSettings"],
    ["properties", "sshConfiguration", "userAccountSettings", "adminUserName"],
  ];

  // GENMHASH:A125E48791C77CBE1E2863A246451341:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.FileServerCreateParameters>, parent: resources.WorkspaceRef) {
    super(inner, parent);
  }

  // GENMHASH:3DA978CBDAE2B43BEC915B136BCDD8AD:ADA82F8BAB65C7827F723398BBDC6BCA
  /** The Azure size of its machine. */
  withVmSize(value: string): this {
    return this._set(["properties", "vmSize"], value);
  }

  // GENMHASH:D56665932D126CC48334DB4039701EAF:5B648AFC184EAB5D84011390B707856A
  /** Who may log in over SSH, and from where. */
  withSshConfiguration(value: models.SshConfiguration): this {
    return this._set(["properties", "sshConfiguration"], value);
  }

  // GENMHASH:029243B37E5BF061007B739DDE48FECC:7AC28BE230B2F55458D5C8C2CFEC80FE
  /**
   * Who may log in over SSH, and from where.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineSshConfiguration(): builders.SshConfigurationNeedsUserAccountSettings<builders.SshConfigurationImpl<this>> {
    return this._define(
      ["properties", "sshConfiguration"],
      new builders.SshConfigurationImpl({}, this),
    );
  }

  // GENMHASH:3DF69BC22AF283FDD4C61953BEF6F835:A9AABBA46598BC114DEF1306C7439CCF
  /** The disks that hold a file server's data. */
  withDataDisks(value: models.DataDisks): this {
    return this._set(["properties", "dataDisks"], value);
  }

  // GENMHASH:8830E4011A838C1D5BDA6D9869EB42F7:C9A90C8436DBA534910F3B67B32C83BB
  /**
   * The disks that hold a file server's data.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineDataDisks(): builders.DataDisksNeedsDiskSizeInGB<builders.DataDisksImpl<this>> {
    return this._define(["properties", "dataDisks"], new builders.DataDisksImpl({}, this));
  }

  // GENMHASH:88F42D7317DB9919E0D41A365FD711D4:83AB7C4A4F1B238B87D4C102F5D88999
  /**
   * The virtual network subnet to join.
   *
   * Takes an id, or a resource that has one.
   */
  withSubnet(value: models.ResourceId | Identified): this {
    return this._setId(["properties", "subnet"], "id", value);
  }

  // GENMHASH:7A0A338B3EAA626298E659A2F1C60D38:9DE1656B917A4553CE2731076C7F437F
  /** The login name. */
  withUserName(value: string): this {
    return this._set(
      ["properties", "sshConfiguration", "userAccountSettings", "adminUserName"],
      value,
    );
  }

  // GENMHASH:D3BF11CCA8666E2503B51F15C2D794BE:D4BC86F58E162B83A2752C79E6256873
  /** The password to accept. */
  withPassword(value: string): this {
    return this._set(
      ["properties", "sshConfiguration", "userAccountSettings", "adminUserPassword"],
      value,
    );
  }

  // GENMHASH:33BD1980E55A0A8D65CBA91AFC268892:6263B2E5E2B8BA79874645308FB8D4F2
  /** The public key to accept. */
  withSshPublicKey(value: string): this {
    return this._set(
      ["properties", "sshConfiguration", "userAccountSettings", "adminUserSshPublicKey"],
      value,
    );
  }

  // GENMHASH:FC8E659103A5D5C4A0864DC915975896:C88E2608AEAEF5B717BE971AC7957C5E
  /** Sends the definition, and waits for the operation to end. */
  async create(options: CallOptions = {}): Promise<resources.FileServer> {
    const collection = this._collection(resources.FileServerCollection);
    return collection.create(this._key[0], this._body(), options);
  }

  // GENMHASH:6064C2FD30A7F45CDA12CA8EDD0A7E55:5B5B511E3309D280CD4FA1CF971AD296
  /** Sends the definition, and gives a poller. */
  async beginCreate(options: CallOptions = {}): Promise<Poller<resources.FileServer>> {
    const collection = this._collection(resources.FileServerCollection);
    return collection.beginCreate(this._key[0], this._body(), options);
  }
}
