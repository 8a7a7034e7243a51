import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import * as resources from "../resources/index.ts";
import { Builder } from "../runtime/index.ts";
import type { CallOptions } from "../runtime/index.ts";

/** Collects changes, which `apply()` sends. */
export class ClusterUpdateImpl extends Builder<models.ClusterUpdateParameters, resources.ClusterRef> {
  protected override readonly _partial = true;

  // GENMHASH:BC4BBB5179186E22DC09F464A3BFC5BC:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.ClusterUpdateParameters>, parent: resources.ClusterRef) {
    super(inner, parent);
  }

  // GENMHASH:67B744295B97394ACB6369B44C68142A:0118D54D7DF1B3DA106BFBD8890AC355
  /** How a cluster is sized: by hand or by demand, never both. */
  withScaleSettings(value: models.ScaleSettings): this {
    return this._set(["properties", "scaleSettings"], value);
  }

  // GENMHASH:79A2C3D1ED6688ABCC9D970BBA1A4F7D:17653BD4E268341469031518A6170A7C
  /**
   * How a cluster is sized: by hand or by demand, never both.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineScaleSettings(): builders.ScaleSettingsUpdateImpl<this> {
    return this._define(
      ["properties", "scaleSettings"],
      new builders.ScaleSettingsUpdateImpl({}, this),
    );
  }

  // GENMHASH:5C35A1DA8357761AF9342DA82793EB54:67DA3DD460D635F7DF72262B885F1B2F
  /** A cluster size that follows demand. */
  withAutoScale(value: models.AutoScaleSettings): this {
    return this._set(["properties", "scaleSettings", "autoScale"], value);
  }

  // GENMHASH:01358E450D7CCA1419C3C1FCC382015C:B3815200666A084BC6568271C0AAAA09
  /**
   * A cluster size that follows demand.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineAutoScale(): builders.AutoScaleSettingsUpdateImpl<this> {
    return this._define(
      ["properties", "scaleSettings", "autoScale"],
      new builders.AutoScaleSettingsUpdateImpl({}, this),
    );
  }

  // GENMHASH:55E96B88936E8327941028A456FCF62A:DFB16A900F25DBAE8D5B96DA50116DC8
  /** A fixed cluster size. */
  withManualScale(value: models.ManualScaleSettings): this {
    return this._set(["properties", "scaleSettings", "manual"], value);
  }

  // GENMHASH:FBB6A9A58A980723DB19C7AC5045301D:374332DCC0F1E60EA70D12B47E32C5B9
  /**
   * A fixed cluster size.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineManualScale(): builders.ManualScaleSettingsUpdateImpl<this> {
    return this._define(
      ["properties", "scaleSettings", "manual"],
      new builders.ManualScaleSettingsUpdateImpl({}, this),
    );
  }

  // GENMHASH:76B612215560647B9A1A7EB0680E4540:3847A7B7825BF8BA4D7F465EA617B84C
  /** Change how a cluster scales. */
  async apply(options: CallOptions = {}): Promise<resources.Cluster> {
    const answer = await this._sender._api.clusters.update(
      ...this.parent._path(3),
      { ...options, body: this._changes() },
    );
    return resources.Cluster._updated(this.parent, answer);
  }
}
