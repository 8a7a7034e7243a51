import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import * as resources from "../resources/index.ts";
import { Builder } from "../runtime/index.ts";
import type { CallOptions, Identified, Poller } from "../runtime/index.ts";

/** `withCluster` comes next. */
export interface BatchAIJobNeedsCluster<Next> {
  /**
   * The cluster that runs the job.
   *
   * Takes an id, or a resource that has one.
   */
  withCluster(value: models.ResourceId | Identified): BatchAIJobNeedsNodeCount<Next>;
}

/** `withNodeCount` comes next. */
export interface BatchAIJobNeedsNodeCount<Next> {
  /** How many nodes the job takes. */
  withNodeCount(value: number | bigint): BatchAIJobNeedsStdOutErrPathPrefix<Next>;
}

/** `withStdOutErrPathPrefix` comes next. */
export interface BatchAIJobNeedsStdOutErrPathPrefix<Next> {
  /** The directory under which standard output and error are kept. */
  withStdOutErrPathPrefix(value: string): Next;
}

/** Defines a resource, which `create()` sends. */
export class BatchAIJobImpl extends Builder<models.JobCreateParameters, resources.ExperimentRef> {
  protected override readonly _required = {
    withCluster: ["properties", "cluster"],
    withNodeCount: ["properties", "nodeCount"],
    withStdOutErrPathPrefix: ["properties", "stdOutErrPathPrefix"],
  };
  protected override readonly _requiredInside = [
    ["properties", "containerSettings", "imageSourceRegistry"],
    ["properties", "containerSettings", "imageSourceRegistry", "image"],
  ];

  // GENMHASH:145409732E1EBD7F509438EE72CF7589:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.JobCreateParameters>, parent: resources.ExperimentRef) {
    super(inner, parent);
  }

  // GENMHASH:2391D41F5980F6D0B31EBF03E5CB6588:14E28FF41EDC0DD796A921C52BA64E1B
  /** Its rank among the jobs that wait for the same cluster. */
  withSchedulingPriority(value: models.JobPriority): this {
    return this._set(["properties", "schedulingPriority"], value);
  }

  // GENMHASH:2C7D70E9C21274470A96AC9C2C1DE7EB:1D903811F41FAC8F556E162B20BEAAD5
  /**
   * The cluster that runs the job.
   *
   * Takes an id, or a resource that has one.
   */
  withCluster(value: models.ResourceId | Identified): this {
    return this._setId(["properties", "cluster"], "id", value);
  }

  // GENMHASH:F8FDE217BA8050E4A9B231DCD801F94B:1FE1DBBCDB4BBA38ECA4163B54849866
  /** The storage to mount on each node. */
  withMountVolumes(value: models.MountVolumes): this {
    return this._set(["properties", "mountVolumes"], value);
  }

  // GENMHASH:DCD7992CAC47861B1A68C2B774A27902:3428BD916F9B5CBB487E48EE6AD467D6
  /**
   * The storage to mount on each node.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineMountVolumes(): builders.MountVolumesImpl<this> {
    return this._define(["properties", "mountVolumes"], new builders.MountVolumesImpl({}, this));
  }

  // GENMHASH:75FC2C0965317D6B1FA90B9D84C0ABBD:6575FD5EDAA005A6C4CF0A5B7A43F03C
  /** How many nodes the job takes. */
  withNodeCount(value: number | bigint): this {
    return this._set(["properties", "nodeCount"], value);
  }

  // GENMHASH:7E30786C28A194367DD0624B1C3E05F5:44096E35DB1749310850B815E630DDE8
  /** The container that a job runs in. */
  withContainerSettings(value: models.ContainerSettings): this {
    return this._set(["properties", "containerSettings"], value);
  }

  // GENMHASH:BD3D02ADF97CC6AAABE71DCEF8166C95:64A39461E7503B6F8D871B7E262945B8
  /**
   * The container that a job runs in.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineContainerSettings(): builders.ContainerSettingsNeedsImageSourceRegistry<builders.ContainerSettingsImpl<this>> {
    return this._define(
      ["properties", "containerSettings"],
      new builders.ContainerSettingsImpl({}, this),
    );
  }

  // GENMHASH:EEB3A5B1803DDDC57D7A90EA3FE0C804:DD13A5D7EDC23B050917FEC3C578C822
  /** How to run a Cognitive Toolkit (CNTK) job. */
  withCognitiveToolkit(value: models.CNTKsettings): this {
    return this._set(["properties", "cntkSettings"], value);
  }

  // GENMHASH:41FE735B674A7436D662DAA426EFDB24:4AF0F1F2EB3E7DB43F3D1BC8AC6ABAFC
  /**
   * How to run a Cognitive Toolkit (CNTK) job.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineCognitiveToolkit(): builders.CognitiveToolkitImpl<this> {
    return this._define(
      ["properties", "cntkSettings"],
      new builders.CognitiveToolkitImpl({}, this),
    );
  }

  // GENMHASH:ED49BE669D92DA66F458BBA05707B016:4524E7D022F901E751D99770848844A3
  /** How to run a PyTorch job. */
  withPyTorch(value: models.PyTorchSettings): this {
    return this._set(["properties", "pyTorchSettings"], value);
  }

  // GENMHASH:D6CC17EA1956AC684327CC1475CB7D03:A0DC7AB045B1F1D73A2F91CD1700715A
  /**
   * How to run a PyTorch job.
   *
   * Starts its definition; `attach()` comes back here.
   */
  definePyTorch(): builders.PyTorchNeedsPythonScriptFilePath<builders.PyTorchImpl<this>> {
    return this._define(["properties", "pyTorchSettings"], new builders.PyTorchImpl({}, this));
  }

  // GENMHASH:FB0F24E14F97500344400C0FFA6016E2:5838BF49D50F7FA4811527DFAF2F4073
  /** How to run a TensorFlow job. */
  withTensorFlow(value: models.TensorFlowSettings): this {
    return this._set(["properties", "tensorFlowSettings"], value);
  }

  // GENMHASH:A112AAE67B1BC8F6F6DB77BFA3039C44:664F911E54F05E727253E7EF0B0A0770
  /**
   * How to run a TensorFlow job.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineTensorFlow(): builders.TensorFlowNeedsPythonScriptFilePath<builders.TensorFlowImpl<this>> {
    return this._define(
      ["properties", "tensorFlowSettings"],
      new builders.TensorFlowImpl({}, this),
    );
  }

  // GENMHASH:2E1487843B41DC8CE6C601FF701CC339:896D7B244B64F2791025998BDE5C9CC6
  /** How to run a Caffe job. */
  withCaffe(value: models.CaffeSettings): this {
    return this._set(["properties", "caffeSettings"], value);
  }

  // GENMHASH:3DBD86DBD99C7E15F4981A9A0445A247:E17BD83F87168BDC4EDA37C14597C8EB
  /**
   * How to run a Caffe job.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineCaffe(): builders.CaffeImpl<this> {
    return this._define(["properties", "caffeSettings"], new builders.CaffeImpl({}, this));
  }

  // GENMHASH:5293825366D99ECF80EEA384BB4880C1:4813503D387EE01BA95E6A0B354228CC
  /** How to run a Caffe2 job. */
  withCaffe2(value: models.Caffe2Settings): this {
    return this._set(["properties", "caffe2Settings"], value);
  }

  // GENMHASH:1F1257589F5EE3093FF0E46D043C4113:AE0899EF274E88353C3E9D0AA1583554
  /**
   * How to run a Caffe2 job.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineCaffe2(): builders.Caffe2NeedsPythonScriptFilePath<builders.Caffe2Impl<this>> {
    return this._define(["properties", "caffe2Settings"], new builders.Caffe2Impl({}, this));
  }

  // GENMHASH:B454D19AF8D9B5E21268D7579A63F575:070D6BF7E7519C7978EDB4A8C5493625
  /** How to run a Chainer job. */
  withChainer(value: models.ChainerSettings): this {
    return this._set(["properties", "chainerSettings"], value);
  }

  // GENMHASH:84C32A2FD35D200B1557D0A9F610899E:F929E5CFDBAAC920F2962AF6AA73B7E3
  /**
   * How to run a Chainer job.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineChainer(): builders.ChainerNeedsPythonScriptFilePath<builders.ChainerImpl<this>> {
    return this._define(["properties", "chainerSettings"], new builders.ChainerImpl({}, this));
  }

  // GENMHASH:95577694E7F8C540080D99E87836DFB3:48DA1F009851ECB3A67585BBA8499225
  /** How to run a job that is a plain command. */
  withCustomToolkit(value: models.CustomToolkitSettings): this {
    return this._set(["properties", "customToolkitSettings"], value);
  }

  // GENMHASH:56665ECE0C33340EEAD671A457F2B7F2:817F5E60135D19AF49CF5EFF93AAAB53
  /**
   * How to run a job that is a plain command.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineCustomToolkit(): builders.CustomToolkitImpl<this> {
    return this._define(
      ["properties", "customToolkitSettings"],
      new builders.CustomToolkitImpl({}, this),
    );
  }

  // GENMHASH:AD8829C0FE5CC21A1630A4DDD615B38F:086DD9238412DD73FCF7DDF18F3F7558
  /** How to run a command under MPI. */
  withCustomMpi(value: models.CustomMpiSettings): this {
    return this._set(["properties", "customMpiSettings"], value);
  }

  // GENMHASH:AAAE7368F5A1AB0B150D20D840DB6E20:70D42269D582BE0909BCB967FAA1330F
  /**
   * How to run a command under MPI.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineCustomMpi(): builders.CustomMpiNeedsCommandLine<builders.CustomMpiImpl<this>> {
    return this._define(["properties", "customMpiSettings"], new builders.CustomMpiImpl({}, this));
  }

  // GENMHASH:04435D10F07342170FAC2C0D47E640FF:02DC93F1930D6D4EE864DE2BE3BFD552
  /** How to run a Horovod job. */
  withHorovod(value: models.HorovodSettings): this {
    return this._set(["properties", "horovodSettings"], value);
  }

  // GENMHASH:7ED681C4560BCEA51DE6CA35751302D9:591BF550CC6FAEAA6532EAFA450862FE
  /**
   * How to run a Horovod job.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineHorovod(): builders.HorovodNeedsPythonScriptFilePath<builders.HorovodImpl<this>> {
    return this._define(["properties", "horovodSettings"], new builders.HorovodImpl({}, this));
  }

  // GENMHASH:8D95C716C068326587BA7079F898F2DA:484F6DAA23AFFED7D84E0830C199E459
  /** A step that runs on each node before the job. */
  withJobPreparation(value: models.JobPreparation): this {
    return this._set(["properties", "jobPreparation"], value);
  }

  // GENMHASH:035B7F09028BC03FF3E7EA8040266207:722EA7B952F11D46E21E26C62F10A916
  /**
   * A step that runs on each node before the job.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineJobPreparation(): builders.JobPreparationNeedsCommandLine<builders.JobPreparationImpl<this>> {
    return this._define(
      ["properties", "jobPreparation"],
      new builders.JobPreparationImpl({}, this),
    );
  }

  // GENMHASH:A34A3E9473C098233417C4FA60F8F4DB:C5C38A7AC66EAEB02D6D78D39FBFA776
  /** The directory under which standard output and error are kept. */
  withStdOutErrPathPrefix(value: string): this {
    return this._set(["properties", "stdOutErrPathPrefix"], value);
  }

  // GENMHASH:29AD6F6001D3FB3C156082D8A65BFF87:0B72DAEEC42775F7E6CC9C728B570AA9
  /** Where the job reads its data. */
  withInputDirectories(value: models.InputDirectory[]): this {
    return this._set(["properties", "inputDirectories"], value);
  }

  // GENMHASH:0B4B735EE2BE8AE2AD520D96F6C5E5E3:F6CDDFC750A2D94F0C79B1DC87C11096
  /**
   * Where the job reads its data.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineInputDirectory(): builders.InputDirectoryNeedsId<builders.InputDirectoryImpl<this>> {
    return this._append(
      ["properties", "inputDirectories"],
      new builders.InputDirectoryImpl({}, this),
    );
  }

  // GENMHASH:55C9D623026531DB79E8530C10F5E7A8:6E0589988E3DD11122525E5FB37FBBB4
  /** Where the job writes its results. */
  withOutputDirectories(value: models.OutputDirectory[]): this {
    return this._set(["properties", "outputDirectories"], value);
  }

  // GENMHASH:58CA0D3C81CF1791FEBC913E132355D8:196C917986A1E270A3BE0238A81493CA
  /**
   * Where the job writes its results.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineOutputDirectory(): builders.OutputDirectorySettingsNeedsId<builders.OutputDirectorySettingsImpl<this>> {
    return this._append(
      ["properties", "outputDirectories"],
      new builders.OutputDirectorySettingsImpl({}, this),
    );
  }

  // GENMHASH:4B7C3B4605833FC16DC2F862093DF5F2:A59BF80A73B66A0D9761F82FA4DF08D1
  /** Variables to set for the command. */
  withEnvironmentVariables(value: models.EnvironmentVariable[]): this {
    return this._set(["properties", "environmentVariables"], value);
  }

  // GENMHASH:3D348AD5CD69336A3E61A3BD473F2EB2:64A42E0F1683BAF55F17727D1F08E028
  /**
   * Variables to set for the command.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineEnvironmentVariable(): builders.EnvironmentVariableNeedsName<builders.EnvironmentVariableImpl<this>> {
    return this._append(
      ["properties", "environmentVariables"],
      new builders.EnvironmentVariableImpl({}, this),
    );
  }

  // GENMHASH:D103D3C925E1AF59A51C53B3951F099D:629C404716F76728D05191C7ACA7DB89
  /** Variables whose values the service never gives back. */
  withSecrets(value: models.EnvironmentVariableWithSecretValue[]): this {
    return this._set(["properties", "secrets"], value);
  }

  // GENMHASH:1A9C6840A074060BB35AD7AECBC978D1:034E2E5BF68E90240ACCB891BFEFC423
  /**
   * Variables whose values the service never gives back.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineSecret(): builders.EnvironmentVariableWithSecretValueNeedsName<builders.EnvironmentVariableWithSecretValueImpl<this>> {
    return this._append(
      ["properties", "secrets"],
      new builders.EnvironmentVariableWithSecretValueImpl({}, this),
    );
  }

  // GENMHASH:9A1D494A12660316F64FE6F45E942887:7FD185A5B4548EE0253B1D65859BA57B
  /** Limits on the job. */
  withConstraints(value: models.JobBasePropertiesConstraints): this {
    return this._set(["properties", "constraints"], value);
  }

  // GENMHASH:59C7CE02C1C9A471BCA85C4942A1CA28:F81EAD94411A0F691047E131B9BEFFE3
  /**
   * Limits on the job.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineConstraints(): builders.JobBasePropertiesConstraintsImpl<this> {
    return this._define(
      ["properties", "constraints"],
      new builders.JobBasePropertiesConstraintsImpl({}, this),
    );
  }

  // GENMHASH:17210A1C49116E1E1883CBF89150FA07:CDB06CB0DE20CA8139503EE7BC38AF59
  /** The image's name, with its tag if any. */
  withContainerImage(value: string): this {
    return this._set(["properties", "containerSettings", "imageSourceRegistry", "image"], value);
  }

  // GENMHASH:7021FE00012736C1CD64EC7E67BC042D:02E5B594E4BE4491E345EFDC9A3330C3
  /** A container image and where to pull it from. */
  withContainerImageSettings(value: models.ImageSourceRegistry): this {
    return this._set(["properties", "containerSettings", "imageSourceRegistry"], value);
  }

  // GENMHASH:605F1C92F9F99572300883DED76B664C:5C65D1037A0E6E020AADB216067074E5
  /**
   * A container image and where to pull it from.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineContainerImageSettings(): builders.ContainerImageSettingsNeedsImage<builders.ContainerImageSettingsImpl<this>> {
    return this._define(
      ["properties", "containerSettings", "imageSourceRegistry"],
      new builders.ContainerImageSettingsImpl({}, this),
    );
  }

  // GENMHASH:08C3AB99FB6F321B94955323FF6F303A:CF5E07E994A5960691213D39A282E25A
  /** The command to run. */
  withCommandLine(value: string): this {
    return this._set(["properties", "customToolkitSettings", "commandLine"], value);
  }

  // GENMHASH:8E68202C0FA5009CE7514073B5C03B10:AA896BD005831AA1DC8EBE69FF05F949
  /** Shares in Azure Files. */
  withAzureFileShares(value: models.AzureFileShareReference[]): this {
    return this._set(["properties", "mountVolumes", "azureFileShares"], value);
  }

  // GENMHASH:CC9AC1DF34C064886993626F88FA96A3:A610B71AA0D75FBFA0E675ADBA791A66
  /**
   * Shares in Azure Files.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineAzureFileShare(): builders.AzureFileShareReferenceNeedsAccountName<builders.AzureFileShareReferenceImpl<this>> {
    return this._append(
      ["properties", "mountVolumes", "azureFileShares"],
      new builders.AzureFileShareReferenceImpl({}, this),
    );
  }

  // GENMHASH:1E4DE8DF3172F5169B0316B1D8832EA1:42068D96CA67501A3656670E1411F78B
  /** Blob containers. */
  withAzureBlobFileSystems(value: models.AzureBlobFileSystemReference[]): this {
    return this._set(["properties", "mountVolumes", "azureBlobFileSystems"], value);
  }

  // GENMHASH:40C1A37AD14C2FF8FE4CE308172D4E3E:DEA0E73C1320089AA7DFF6ACBC32863A
  /**
   * Blob containers.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineAzureBlobFileSystem(): builders.AzureBlobFileSystemReferenceNeedsAccountName<builders.AzureBlobFileSystemReferenceImpl<this>> {
    return this._append(
      ["properties", "mountVolumes", "azureBlobFileSystems"],
      new builders.AzureBlobFileSystemReferenceImpl({}, this),
    );
  }

  // GENMHASH:075DA9BEC02FF630CCF435F22151D215:0525F6607F64E5AAF0B8EDE5968BC11F
  /** Batch AI file servers. */
  withFileServers(value: models.FileServerReference[]): this {
    return this._set(["properties", "mountVolumes", "fileServers"], value);
  }

  // GENMHASH:D004ACCA749BA59B4391304AEF4DF525:338E25FF6FBAECC12C30E74E7943690B
  /**
   * Batch AI file servers.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineFileServer(): builders.FileServerReferenceNeedsFileServer<builders.FileServerReferenceImpl<this>> {
    return this._append(
      ["properties", "mountVolumes", "fileServers"],
      new builders.FileServerReferenceImpl({}, this),
    );
  }

  // GENMHASH:2035723F5F967BB7CF0B02FB0DD94E53:EC744A1177119DA865A28D1B618331DE
  /** Sends the definition, and waits for the operation to end. */
  async create(options: CallOptions = {}): Promise<resources.Job> {
    const collection = this._collection(resources.JobCollection);
    return collection.create(this._key[0], this._body(), options);
  }

  // GENMHASH:0A25717E7A648F6451241693925CE6F5:54FFD19B9EEF1E0664C96720256A08A8
  /** Sends the definition, and gives a poller. */
  async beginCreate(options: CallOptions = {}): Promise<Poller<resources.Job>> {
    const collection = this._collection(resources.JobCollection);
    return collection.beginCreate(this._key[0], this._body(), options);
  }
}
