import * as builders from "../builders/index.ts";
import type * as inner from "../inner/index.ts";
import type * as models from "../models/index.ts";
import * as resources from "./index.ts";
import { CollectionBase, ReferenceBase, fieldOf } from "../runtime/index.ts";
import type { CallOptions, KeyFinder, Pager, Poller } from "../runtime/index.ts";

export interface ExperimentCollection {
  /**
   * A reference to one item. Costs no request.
   *
   * @param experimentName The experiment's name.
   */
  (experimentName: string): resources.ExperimentRef;
}

/** The `experiments` collection. */
export class ExperimentCollection extends CollectionBase {
  declare readonly parent: resources.WorkspaceRef;
  declare readonly _api: inner.Inner;

  // GENMHASH:63E66D9735CFDAE1B8452E95002718ED:35F1CA2B48B73334A0150FD81E0707D6
  protected override _item(experimentName: string): resources.ExperimentRef {
    return this._open(resources.ExperimentRef, this.parent, experimentName);
  }

  // GENMHASH:58373CD1CA98968BF0C7BB2906D4D7A1:3B0576BBB4C46D9E1B7625354A58795C
  /**
   * Fetch an experiment.
   *
   * @param experimentName The experiment's name.
   */
  get(experimentName: string, options: CallOptions = {}): Promise<resources.Experiment> {
    return this(experimentName).get(options);
  }

  // GENMHASH:4C1496EBDC4C4A7E2DF1E16B675166CD:2C21959374F12EAD3585D07EBF76F5B7
  /** List a workspace's experiments. */
  list(
    options: inner.ExperimentsOperations.ListByWorkspaceOptions = {},
  ): Pager<resources.Experiment> {
    const items = this._api.experiments.iterListByWorkspace(...this._path(2), options);
    return items.map((item) => resources.Experiment._under(this, item));
  }

  // GENMHASH:4D87715714BF9A6C3880D4D24A9E55CC:2D628AD7060BBFFA1A217109C6612E3A
  /**
   * Starts a definition. Nothing is sent until `create()`.
   *
   * @param experimentName The experiment's name.
   */
  define(experimentName: string): builders.ExperimentImpl {
    return new builders.ExperimentImpl({}, this.parent)._startedBy(this, experimentName);
  }

  // GENMHASH:F2DB206255143E8B2A6A65313B5019DF:2AF97D2CA5CA5FB40F476D50DEDC3947
  /**
   * Create an experiment.
   *
   * @param experimentName The experiment's name.
   */
  async create(experimentName: string, options: CallOptions = {}): Promise<resources.Experiment> {
    const poller = await this.beginCreate(experimentName, options);
    return poller.result();
  }

  // GENMHASH:596CDF269730B3493E8D4EE38C22EAE0:76C7CE438DCCAA3579D7B0E7CF5091CB
  /**
   * Create an experiment.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   *
   * @param experimentName The experiment's name.
   */
  async beginCreate(
    experimentName: string,
    options: CallOptions = {},
  ): Promise<Poller<resources.Experiment>> {
    const poller = await this._api.experiments.beginCreate(
      ...this._path(2),
      experimentName,
      options,
    );
    return poller.map((answer) => resources.Experiment._at(this(experimentName), answer));
  }
}

/** A reference to one item of `experiments`. */
export class ExperimentRef extends ReferenceBase {
  declare readonly parent: resources.WorkspaceRef;
  declare readonly _api: inner.Inner;
  static override readonly _keys: KeyFinder = {
    template: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Microsoft.BatchAI/workspaces/{workspaceName}/experiments/{experimentName}",
    route: () => [
      [resources.ResourceGroupRef, 1],
      [resources.WorkspaceRef, 1],
      [resources.ExperimentRef, 1],
    ],
    fields: [null, null, ["name"]],
    links: [["id"]],
    client: { subscriptionId: "subscriptionId" },
  };

  // GENMHASH:2D1A907918B428ACA77F9488743F44A1:CA032ADC5F19D5AC4DABAF88DC0285A5
  /** Fetch an experiment. */
  async get(options: CallOptions = {}): Promise<resources.Experiment> {
    const answer = await this._api.experiments.get(...this._path(3), options);
    return resources.Experiment._at(this, answer);
  }

  // GENMHASH:8C749E88A68452CB135B276F2763635D:01282462C4BFA5553252A1E7C5052DAD
  /** Delete an experiment. */
  async delete(options: CallOptions = {}): Promise<void> {
    const poller = await this.beginDelete(options);
    return poller.result();
  }

  // GENMHASH:5AC7801E2194358AA264035B1DFF2D3A:6E2A677CE441963541D684B365AED4EB
  /**
   * Delete an experiment.
   *
   * Starts the operation and gives a poller, whose `result()` waits for it.
   */
  async beginDelete(options: CallOptions = {}): Promise<Poller<void>> {
    return this._api.experiments.beginDelete(...this._path(3), options);
  }

  // GENMHASH:5AE8908D22F313AE327794978AF5AC53:D424A6DEFEA1440FF85632511579BBA4
  /** The `jobs` collection. Costs no request. */
  get jobs(): resources.JobCollection {
    return this._open(resources.JobCollection);
  }
}

/** A group of related jobs. */
export class Experiment extends ExperimentRef {
  /** The data, as the service last gave it. */
  declare inner: models.Experiment;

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
