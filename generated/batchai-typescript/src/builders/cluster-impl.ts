import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import * as resources from "../resources/index.ts";
import { Builder } from "../runtime/index.ts";
import type { CallOptions, Identified, Poller } from "../runtime/index.ts";

/** `withVmSize` comes next. */
export interface ClusterNeedsVmSize<Next> {
  /** The Azure size of each machine, such as `STANDARD_NC6`. */
  withVmSize(value: string): ClusterNeedsUserAccountSettings<Next>;
}

/** `withUserAccountSettings` comes next. */
export interface ClusterNeedsUserAccountSettings<Next> {
  /** The administrator of each machine. Give a key, a password or both. */
  withUserAccountSettings(value: models.UserAccountSettings): Next;

  /**
   * The administrator of each machine. Give a key, a password or both.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineUserAccountSettings(): builders.UserAccountSettingsNeedsAdminUserName<builders.UserAccountSettingsImpl<Next>>;

  /** The login name. */
  withUserName(value: string): Next;
}

/** Defines a resource, which `create()` sends. */
export class ClusterImpl extends Builder<models.ClusterCreateParameters, resources.WorkspaceRef> {
  protected override readonly _required = {
    withVmSize: ["properties", "vmSize"],
    withUserAccountSettings: ["properties", "userAccountSettings"],
  };
  protected override readonly _requiredInside = [
    ["properties", "nodeSetup", "performanceCountersSettings", "appInsightsReference"],
    ["properties", "userAccountSettings", "adminUserName"],
  ];

  // GENMHASH:41511ADB7598B2B6E27A10631BA390E4:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.ClusterCreateParameters>, parent: resources.WorkspaceRef) {
    super(inner, parent);
  }

  // GENMHASH:3DA978CBDAE2B43BEC915B136BCDD8AD:ADA82F8BAB65C7827F723398BBDC6BCA
  /** The Azure size of each machine, such as `STANDARD_NC6`. */
  withVmSize(value: string): this {
    return this._set(["properties", "vmSize"], value);
  }

  // GENMHASH:61BBE061AC593C43AEAE56926BECE971:CB53030F4971F723CDD47BB9270486AE
  /** Low-priority nodes cost less, but Azure may take them back. */
  withVmPriority(value: models.VmPriority): this {
    return this._set(["properties", "vmPriority"], value);
  }

  // GENMHASH:67B744295B97394ACB6369B44C68142A:0118D54D7DF1B3DA106BFBD8890AC355
  /** How a cluster is sized: by hand or by demand, never both. */
  withScaleSettings(value: models.ScaleSettings): this {
    return this._set(["properties", "scaleSettings"], value);
  }

  // GENMHASH:460B617794849B55F0B560C599D723C9:3C10CD9E6E1C51A9E7D2CD70B8D393E8
  /**
   * How a cluster is sized: by hand or by demand, never both.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineScaleSettings(): builders.ScaleSettingsImpl<this> {
    return this._define(["properties", "scaleSettings"], new builders.ScaleSettingsImpl({}, this));
  }

  // GENMHASH:F821BB72234BF3EB3F8737DF930B49E8:1A883CCDA2317CDB9C5B797F52D5C055
  /** What a cluster's machines boot. */
  withVirtualMachineConfiguration(value: models.VirtualMachineConfiguration): this {
    return this._set(["properties", "virtualMachineConfiguration"], value);
  }

  // GENMHASH:3FC712D37FE334F8326739EAAB4D952C:D845EED2112476DAC9FFD0C67FB753CA
  /**
   * What a cluster's machines boot.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineVirtualMachineConfiguration(): builders.VirtualMachineConfigurationImpl<this> {
    return this._define(
      ["properties", "virtualMachineConfiguration"],
      new builders.VirtualMachineConfigurationImpl({}, this),
    );
  }

  // GENMHASH:2DB11A39466EFCE254F9C7024CAFC6E2:9C97B5D8A6D8F4ED14F0B2AF62330E6F
  /** What each node does before it takes jobs. */
  withNodeSetup(value: models.NodeSetup): this {
    return this._set(["properties", "nodeSetup"], value);
  }

  // GENMHASH:2C6CE8DC231A0B03F2D22F15C4BE4260:DD7DDDA51217FD39CA799838B10FF494
  /**
   * What each node does before it takes jobs.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineNodeSetup(): builders.NodeSetupImpl<this> {
    return this._define(["properties", "nodeSetup"], new builders.NodeSetupImpl({}, this));
  }

  // GENMHASH:454718EFB319FBAE1E2010D4FA01C4AB:DA55B11A8F6769613C7BB624DC3889DD
  /** The administrator of each machine. Give a key, a password or both. */
  withUserAccountSettings(value: models.UserAccountSettings): this {
    return this._set(["properties", "userAccountSettings"], value);
  }

  // GENMHASH:3B808EF610E17C6C70369C249160651A:D341979F17EF8C296588E6A34BD86E9E
  /**
   * The administrator of each machine. Give a key, a password or both.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineUserAccountSettings(): builders.UserAccountSettingsNeedsAdminUserName<builders.UserAccountSettingsImpl<this>> {
    return this._define(
      ["properties", "userAccountSettings"],
      new builders.UserAccountSettingsImpl({}, this),
    );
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

  // GENMHASH:7A0A338B3EAA626298E659A2F1C60D38:E95E877A978E69760D7FA3E3B281FD32
  /** The login name. */
  withUserName(value: string): this {
    return this._set(["properties", "userAccountSettings", "adminUserName"], value);
  }

  // GENMHASH:D3BF11CCA8666E2503B51F15C2D794BE:5957C8C29C008ACC6EF2A8384D603A2C
  /** The password to accept. */
  withPassword(value: string): this {
    return this._set(["properties", "userAccountSettings", "adminUserPassword"], value);
  }

  // GENMHASH:33BD1980E55A0A8D65CBA91AFC268892:6DCD0B8B3D5DEA5DAA312C2CFA5237C0
  /** The public key to accept. */
  withSshPublicKey(value: string): this {
    return this._set(["properties", "userAccountSettings", "adminUserSshPublicKey"], value);
  }

  // GENMHASH:5C35A1DA8357761AF9342DA82793EB54:67DA3DD460D635F7DF72262B885F1B2F
  /** A cluster size that follows demand. */
  withAutoScale(value: models.AutoScaleSettings): this {
    return this._set(["properties", "scaleSettings", "autoScale"], value);
  }

  // GENMHASH:DA5B9BC8DB117CAA0E78412BA941F80E:94C388656450BF4271A3BE9C311CBB01
  /**
   * A cluster size that follows demand.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineAutoScale(): builders.AutoScaleSettingsNeedsMinimumNodeCount<builders.AutoScaleSettingsImpl<this>> {
    return this._define(
      ["properties", "scaleSettings", "autoScale"],
      new builders.AutoScaleSettingsImpl({}, this),
    );
  }

  // GENMHASH:55E96B88936E8327941028A456FCF62A:DFB16A900F25DBAE8D5B96DA50116DC8
  /** A fixed cluster size. */
  withManualScale(value: models.ManualScaleSettings): this {
    return this._set(["properties", "scaleSettings", "manual"], value);
  }

  // GENMHASH:114704A1CA283B0F32DF322FB092E558:85862807DB2880372B3D6B31903DC68A
  /**
   * A fixed cluster size.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineManualScale(): builders.ManualScaleSettingsNeedsTargetNodeCount<builders.ManualScaleSettingsImpl<this>> {
    return this._define(
      ["properties", "scaleSettings", "manual"],
      new builders.ManualScaleSettingsImpl({}, this),
    );
  }

  // GENMHASH:6F09BE8572CE099AE33C5FBF0BB7B58D:D1524460CA0C49B2263515BAC7BABFE5
  /** An operating system image. */
  withVirtualMachineImage(value: models.ImageReference): this {
    return this._set(["properties", "virtualMachineConfiguration", "imageReference"], value);
  }

  // GENMHASH:2C17577EEF65AEADE49D3528967C70EE:B856634D6179579DEA5EBEB5DC945922
  /**
   * An operating system image.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineVirtualMachineImage(): builders.ImageReferenceNeedsPublisher<builders.ImageReferenceImpl<this>> {
    return this._define(
      ["properties", "virtualMachineConfiguration", "imageReference"],
      new builders.ImageReferenceImpl({}, this),
    );
  }

  // GENMHASH:6B650CF85E6066A892C53CFA0C1ECB84:A6D3063A262C27C67695A3E0AD909930
  /** A command that a node runs whenever it boots. */
  withSetupTask(value: models.SetupTask): this {
    return this._set(["properties", "nodeSetup", "setupTask"], value);
  }

  // GENMHASH:F6635FF297F96A89E563B3CAC3506CB2:D7A12C8529AB3BB574E09F5B77D5DFA4
  /**
   * A command that a node runs whenever it boots.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineSetupTask(): builders.SetupTaskNeedsCommandLine<builders.SetupTaskImpl<this>> {
    return this._define(
      ["properties", "nodeSetup", "setupTask"],
      new builders.SetupTaskImpl({}, this),
    );
  }

  // GENMHASH:8E68202C0FA5009CE7514073B5C03B10:CF5B24BF88BA1FA3E9FAC85F6CCE0DF0
  /** Shares in Azure Files. */
  withAzureFileShares(value: models.AzureFileShareReference[]): this {
    return this._set(["properties", "nodeSetup", "mountVolumes", "azureFileShares"], value);
  }

  // GENMHASH:CC9AC1DF34C064886993626F88FA96A3:DB8F29B855F02E10EBE8B227E6B41D37
  /**
   * Shares in Azure Files.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineAzureFileShare(): builders.AzureFileShareReferenceNeedsAccountName<builders.AzureFileShareReferenceImpl<this>> {
    return this._append(
      ["properties", "nodeSetup", "mountVolumes", "azureFileShares"],
      new builders.AzureFileShareReferenceImpl({}, this),
    );
  }

  // GENMHASH:1E4DE8DF3172F5169B0316B1D8832EA1:9FF2FE4251214768D84A8219BD38E10D
  /** Blob containers. */
  withAzureBlobFileSystems(value: models.AzureBlobFileSystemReference[]): this {
    return this._set(["properties", "nodeSetup", "mountVolumes", "azureBlobFileSystems"], value);
  }

  // GENMHASH:40C1A37AD14C2FF8FE4CE308172D4E3E:298E131E4AA63B3DB0BD559D6C00A412
  /**
   * Blob containers.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineAzureBlobFileSystem(): builders.AzureBlobFileSystemReferenceNeedsAccountName<builders.AzureBlobFileSystemReferenceImpl<this>> {
    return this._append(
      ["properties", "nodeSetup", "mountVolumes", "azureBlobFileSystems"],
      new builders.AzureBlobFileSystemReferenceImpl({}, this),
    );
  }

  // GENMHASH:075DA9BEC02FF630CCF435F22151D215:B3F1173FD732DB497229547CFDAEB84F
  /** Batch AI file servers. */
  withFileServers(value: models.FileServerReference[]): this {
    return this._set(["properties", "nodeSetup", "mountVolumes", "fileServers"], value);
  }

  // GENMHASH:D004ACCA749BA59B4391304AEF4DF525:914E547BAC5A5D33208D11D2F7482D53
  /**
   * Batch AI file servers.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineFileServer(): builders.FileServerReferenceNeedsFileServer<builders.FileServerReferenceImpl<this>> {
    return this._append(
      ["properties", "nodeSetup", "mountVolumes", "fileServers"],
      new builders.FileServerReferenceImpl({}, this),
    );
  }

  // GENMHASH:EB1548462753944FDF67AA34C598CCAE:FD6248CAFA5CA967F7B2393440CB1FB8
  /** An Application Insights component and the key to it. */
  withAppInsights(value: models.AppInsightsReference): this {
    return this._set(
      ["properties", "nodeSetup", "performanceCountersSettings", "appInsightsReference"],
      value,
    );
  }

  // GENMHASH:1E3F91F7EB8D890BA8C039C0EED1695D:B85A8E994016FF2914718210AFFB5347
  /**
   * An Application Insights component and the key to it.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineAppInsights(): builders.AppInsightsReferenceNeedsComponent<builders.AppInsightsReferenceImpl<this>> {
    return this._define(
      ["properties", "nodeSetup", "performanceCountersSettings", "appInsightsReference"],
      new builders.AppInsightsReferenceImpl({}, this),
    );
  }

  // GENMHASH:D80F349BF64AE416612E23CAE4F1741D:956649CC1429193A8105F6D88298C603
  /** Sends the definition, and waits for the operation to end. */
  async create(options: CallOptions = {}): Promise<resources.Cluster> {
    const collection = this._collection(resources.ClusterCollection);
    return collection.create(this._key[0], this._body(), options);
  }

  // GENMHASH:D461E92A7BD59E23CFEEB274B6A3FF27:D33A817BB2A0F9C2CB4E8CD270937D85
  /** Sends the definition, and gives a poller. */
  async beginCreate(options: CallOptions = {}): Promise<Poller<resources.Cluster>> {
    const collection = this._collection(resources.ClusterCollection);
    return collection.beginCreate(this._key[0], this._body(), options);
  }
}
