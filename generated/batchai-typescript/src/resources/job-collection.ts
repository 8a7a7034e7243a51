import * as builders from "../builders/index.ts";
import type * as inner from "../inner/index.ts";
import type * as models from "../models/index.ts";
import * as resources from "./index.ts";
import { CollectionBase, ReferenceBase, fieldOf } from "../runtime/index.ts";
import type { CallOptions, KeyFinder, Pager, Poller } from "../runtime/index.ts";

export interface JobCollection {
  /**
   * A reference to one item. Costs no request.
   *
   * @param jobName The job's name.
   */
  (jobName: string): resources.JobRef;
}

/** The `jobs` collection. */
export class JobCollection extends CollectionBase {
  declare readonly parent: resources.ExperimentRef;
  declare readonly _api: inner.Inner;

  // GENMHASH:132DBEA3B463FF8CD8AE4D61054EA5B1:1AEAB893D992A0C0832925530072B50B
  protected override _item(jobName: string): resources.JobRef {
    return this._open(resources.JobRef, this.parent, jobName);
  }

  // GENMHASH:260157A2BA12921F8FCB5EB995EDA8A8:7AF19E2727CE9D975281D0A1E35692B6
  /**
   * Fetch a job.
   *
   * @param jobName The job's name.
   */
  get(jobName: string, options: CallOptions = {}): Promise<resources.Job> {
    return this(jobName).get(options);
  }

  // GENMHASH:3E58F63BB86F24532B7D687C3BDC39BE:AF471EFD076AC389BB8B858E0444175E
  /** List an experiment's jobs. */
  list(options: inner.JobsOperations.ListByExperimentOptions = {}): Pager<resources.Job> {
    const items = this._api.jobs.iterListByExperiment(...this._path(3), options);
    return items.map((item) => resources.Job._under(this, item));
  }

  // GENMHASH:D90EE797B3C3BF9E9E9197A5434F71D0:F4E5AE37ECE173CE5F9F06EEA72348A7
  /**
   * Starts a definition. Nothing is sent until `create()`.
   *
   * @param jobName The job's name.
   */
  define(jobName: string): builders.BatchAIJobNeedsCluster<builders.BatchAIJobImpl> {
    return new builders.BatchAIJobImpl({}, this.parent)._startedBy(this, jobName);
  }

  // GENMHASH:3A4AD22C03DA14146AFC21D3B88660D9:9C959078F338FE3F0C9ECF4FB047F8F9
  /**
   * Submit a job.
   *
   * @param jobName The job's name.
   */
  async create(
    jobName: string,
    body: models.JobCreateParameters,
    options: CallOptions = {},
  ): Promise<resources.Job> {
    const poller = await this.beginCreate(jobName, body, options);
    return poller.result();
  }

  // GENMHASH:23AE026B569B2641DB4AEA959127E473:C7E989CE964ECCDFDB95152688DF7FC0
  /**
   * Submit a job.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param jobName The job's name.
   */
  async beginCreate(
    jobName: string,
    body: models.JobCreateParameters,
    options: CallOptions = {},
  ): Promise<Poller<resources.Job>> {
    const poller = await this._api.jobs.beginCreate(
      ...this._path(3),
      jobName,
      { ...options, body },
    );
    return poller.map((answer) => resources.Job._at(this(jobName), answer));
  }
}

/** A reference to one item of `jobs`. */
export class JobRef extends ReferenceBase {
  declare readonly parent: resources.ExperimentRef;
  declare readonly _api: inner.Inner;
  static override readonly _keys: KeyFinder = {
    template: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}/jobs/{jobName}",
    route: () => [
      [resources.ResourceGroupRef, 1],
      [resources.WorkspaceRef, 1],
      [resources.ExperimentRef, 1],
      [resources.JobRef, 1],
    ],
    fields: [null, null, null, ["name"]],
    links: [["id"]],
    client: { subscriptionId: "subscriptionId" },
  };

  // GENMHASH:1FA751AFB7F48B1518DA23BE2DA1048D:A1550BD1F17CE340B43C260589C4F325
  /** Fetch a job. */
  async get(options: CallOptions = {}): Promise<resources.Job> {
    const answer = await this._api.jobs.get(...this._path(4), options);
    return resources.Job._at(this, answer);
  }

  // GENMHASH:8C749E88A68452CB135B276F2763635D:01282462C4BFA5553252A1E7C5052DAD
  /** Delete a job. */
  async delete(options: CallOptions = {}): Promise<void> {
    const poller = await this.beginDelete(options);
    return poller.result();
  }

  // GENMHASH:5AC7801E2194358AA264035B1DFF2D3A:29139A6DB83A63F57882FEE543DCBEA9
  /**
   * Delete a job.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   */
  async beginDelete(options: CallOptions = {}): Promise<Poller<void>> {
    return this._api.jobs.beginDelete(...this._path(4), options);
  }

  // GENMHASH:E9E4896A5B0F082FBF9CDE3AC75BCC29:F48FD01A7BB40F2FF7ED3F7C83B546E4
  /** List what a job wrote to one of its output directories. */
  listOutputFiles(options: inner.JobsOperations.ListOutputFilesOptions): Pager<models.File> {
    return this._api.jobs.iterListOutputFiles(...this._path(4), options);
  }

  // GENMHASH:C5A65A4B6ACEF4DF6A2674C9B794A00A:0351929E169C99A354E55257DDB5E6A9
  /** List the SSH addresses of the nodes that run a job. */
  listRemoteLoginInformation(options: CallOptions = {}): Pager<models.RemoteLoginInformation> {
    return this._api.jobs.iterListRemoteLoginInformation(...this._path(4), options);
  }

  // GENMHASH:A965B8953CEA7246523217BC11B4E2A2:4BFB7258241F3DD9DA81AD13415BD2C4
  /** Stop a job. */
  async terminate(options: CallOptions = {}): Promise<void> {
    const poller = await this.beginTerminate(options);
    return poller.result();
  }

  // GENMHASH:FA8AB42B3BCDB4E34BB2BAEE35003AB5:1B7BD223B0455AE2F28242A7D838A23E
  /**
   * Stop a job.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   */
  async beginTerminate(options: CallOptions = {}): Promise<Poller<void>> {
    return this._api.jobs.beginTerminate(...this._path(4), options);
  }
}

/** One training run on a cluster. */
export class Job extends JobRef {
  /** The data, as the service last gave it. */
  declare inner: models.Job;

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

  // GENMHASH:7CEA86F31A77991DE815A7EF10948DEF:04F5EC093F7056A577188A84416CAF3C
  /** Its rank among the jobs that wait for the same cluster. */
  get schedulingPriority(): models.JobPriority | undefined {
    return fieldOf(this.inner, "properties", "schedulingPriority");
  }

  // GENMHASH:380E2BD779CDCD883D6AD2CC29CA2C17:82854650C9DA5E628D6CD50F6E5DEDD1
  /** The cluster that runs the job. */
  get cluster(): models.ResourceId | undefined {
    return fieldOf(this.inner, "properties", "cluster");
  }

  // GENMHASH:C3CA5E2DEC5AE2CBBCD969AA6655910D:D349AE99D8F0876AD6E9900E957AF093
  /** The storage to mount on each node. */
  get mountVolumes(): models.MountVolumes | undefined {
    return fieldOf(this.inner, "properties", "mountVolumes");
  }

  // GENMHASH:95E9D8B2DD34855F0CE6D9881F94740B:029A6B4C92852E61D19D50216FC308D6
  /** How many nodes the job takes. */
  get nodeCount(): number | undefined {
    return fieldOf(this.inner, "properties", "nodeCount");
  }

  // GENMHASH:6A75BA1D432B355FC69D875D55348107:7D5B22A7A1C5723132A7229CCD847E45
  /** The container that a job runs in. */
  get containerSettings(): models.ContainerSettings | undefined {
    return fieldOf(this.inner, "properties", "containerSettings");
  }

  // GENMHASH:C723E0C11FA26314C30203D16BD31167:CEF4247B14B449D21836FF3AF6D2F4F9
  /** The framework that a job uses. */
  get toolType(): models.ToolType | undefined {
    return fieldOf(this.inner, "properties", "toolType");
  }

  // GENMHASH:9E6737A0B6016FA268AE93CDADFFD05A:F4BDE65F7103CC93381C35402FAB52E0
  /** How to run a Cognitive Toolkit (CNTK) job. */
  get cntkSettings(): models.CNTKsettings | undefined {
    return fieldOf(this.inner, "properties", "cntkSettings");
  }

  // GENMHASH:812D5A5A522CF16CCB642AD641E87627:1833F5CC456922F6B425F6A829EAA974
  /** How to run a PyTorch job. */
  get pyTorchSettings(): models.PyTorchSettings | undefined {
    return fieldOf(this.inner, "properties", "pyTorchSettings");
  }

  // GENMHASH:21CBA72B95C56D3E4CBFE2EAE39A9C2F:59DCD512E64FDA9413F8C46D30451053
  /** How to run a TensorFlow job. */
  get tensorFlowSettings(): models.TensorFlowSettings | undefined {
    return fieldOf(this.inner, "properties", "tensorFlowSettings");
  }

  // GENMHASH:D3A114B126BBFBBAA086D8A5E59430D1:32E128016F7A87C837737B30DF90B327
  /** How to run a Caffe job. */
  get caffeSettings(): models.CaffeSettings | undefined {
    return fieldOf(this.inner, "properties", "caffeSettings");
  }

  // GENMHASH:0ACA45D3BBEB254A61D7F12CEFAEF3CD:0D0130853A2F717247AF17E1C6A4B8F7
  /** How to run a Caffe2 job. */
  get caffe2Settings(): models.Caffe2Settings | undefined {
    return fieldOf(this.inner, "properties", "caffe2Settings");
  }

  // GENMHASH:47D0399CFE479788325C692E5E54B32D:21C6E3C8FF724E608ED460D6943D4A80
  /** How to run a Chainer job. */
  get chainerSettings(): models.ChainerSettings | undefined {
    return fieldOf(this.inner, "properties", "chainerSettings");
  }

  // GENMHASH:80897D5F06FE90D5946106271FC19B6F:D2DE491502BDB437022FE46BDAB078C6
  /** How to run a job that is a plain command. */
  get customToolkitSettings(): models.CustomToolkitSettings | undefined {
    return fieldOf(this.inner, "properties", "customToolkitSettings");
  }

  // GENMHASH:13A455585C68FCA58A4934DFAAEDA0AC:BB7C7FF22ADCAD475807DBEF0A766654
  /** How to run a command under MPI. */
  get customMpiSettings(): models.CustomMpiSettings | undefined {
    return fieldOf(this.inner, "properties", "customMpiSettings");
  }

  // GENMHASH:646970D0DCEF486E768D7946FA087F00:388C045F6FA0DD12297A3E519C3681A7
  /** How to run a Horovod job. */
  get horovodSettings(): models.HorovodSettings | undefined {
    return fieldOf(this.inner, "properties", "horovodSettings");
  }

  // GENMHASH:A4973306E28BC8FA19602B832B35C48C:9E6723930BEE84F2F5CA121053A1FD01
  /** A step that runs on each node before the job. */
  get jobPreparation(): models.JobPreparation | undefined {
    return fieldOf(this.inner, "properties", "jobPreparation");
  }

  // GENMHASH:D1EB81E072117C94C5E6E8D69B6D49AE:D64A50D8EE1DB6959901712149B6067E
  /** The part of each output path that the service adds. */
  get jobOutputDirectoryPathSegment(): string | undefined {
    return fieldOf(this.inner, "properties", "jobOutputDirectoryPathSegment");
  }

  // GENMHASH:877812671B96EF5576EAB845B236FA1E:63D7C898AF5BF979D3D54089DB3889B3
  /** The directory under which standard output and error are kept. */
  get stdOutErrPathPrefix(): string | undefined {
    return fieldOf(this.inner, "properties", "stdOutErrPathPrefix");
  }

  // GENMHASH:986C260B41F78AC630475E5628B33FE2:B0EB8B734233C1921AC0DD1215474737
  /** Where the job reads its data. */
  get inputDirectories(): models.InputDirectory[] | undefined {
    return fieldOf(this.inner, "properties", "inputDirectories");
  }

  // GENMHASH:4B26E4AA6D8AE5FCC2917630B0883419:C255DE72A84B5FDE226A873EC78E1514
  /** Where the job writes its results. */
  get outputDirectories(): models.OutputDirectory[] | undefined {
    return fieldOf(this.inner, "properties", "outputDirectories");
  }

  // GENMHASH:B58AF70528FB4A4D0AECF3A3272D1869:5BEA6F0EDD17829E6500CC99C87DCBB1
  /** Variables to set for the command. */
  get environmentVariables(): models.EnvironmentVariable[] | undefined {
    return fieldOf(this.inner, "properties", "environmentVariables");
  }

  // GENMHASH:1F0C9964758C95D55AF9790D118DF738:082B30CC4427D639AF896FD04BEFDE3A
  /** Variables whose values the service never gives back. */
  get secrets(): models.EnvironmentVariableWithSecretValue[] | undefined {
    return fieldOf(this.inner, "properties", "secrets");
  }

  // GENMHASH:CFE4A9B1FB2247FAD14E216FB82ABAE1:1DD842E4C64CDE4D09A00A140186A588
  /** Limits on the job. */
  get constraints(): models.JobPropertiesConstraints | undefined {
    return fieldOf(this.inner, "properties", "constraints");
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

  // GENMHASH:3203CFC9F8DD68A8E5279FD05E0CFDB9:3DF415CE32602B16C9E071E79DC75011
  /** How far the job has come. */
  get executionState(): models.ExecutionState | undefined {
    return fieldOf(this.inner, "properties", "executionState");
  }

  // GENMHASH:78B02E410F6CCFDD48F6CF26C7CDDACD:A9776C9CBC763362F3F71C6ECBE8A727
  /** When the execution state last changed. */
  get executionStateTransitionTime(): string | undefined {
    return fieldOf(this.inner, "properties", "executionStateTransitionTime");
  }

  // GENMHASH:3106D7C312DCC7A99A21694BE82743C1:4366B03A7056756BED83F470A4D2D8E5
  /** How its run went. */
  get executionInfo(): models.JobPropertiesExecutionInfo | undefined {
    return fieldOf(this.inner, "properties", "executionInfo");
  }

  // GENMHASH:1CB390BF5B87D1D80EDE3C6C4DBC8C27:EA6A365866336827EDA7A2FADE7717AA
  /** Reads the resource again, and returns it. */
  async refresh(options: CallOptions = {}): Promise<this> {
    const fresh = await this.get(options);
    this.inner = fresh.inner;
    return this;
  }
}
