import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** Defines an object, which `attach()` hands to its parent. */
export class ScaleSettingsImpl<Parent> extends Builder<models.ScaleSettings, Parent> {
  // GENMHASH:A5CBB7DEE549BAED004B018C88DE67F9:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.ScaleSettings>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:96698144DA34D2B7D94E78022A31F481:6C1960E98CCDBE76911237DAA76A9772
  /** A fixed cluster size. */
  withManual(value: models.ManualScaleSettings): this {
    return this._set(["manual"], value);
  }

  // GENMHASH:6E09B241A636EDE90BE68C8453356EBE:358AFC520294F3FF0F24BFB89BD1C4B3
  /**
   * A fixed cluster size.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineManual(): builders.ManualScaleSettingsNeedsTargetNodeCount<builders.ManualScaleSettingsImpl<this>> {
    return this._define(["manual"], new builders.ManualScaleSettingsImpl({}, this));
  }

  // GENMHASH:5C35A1DA8357761AF9342DA82793EB54:569CE8C5065E87A7360569528B70F694
  /** A cluster size that follows demand. */
  withAutoScale(value: models.AutoScaleSettings): this {
    return this._set(["autoScale"], value);
  }

  // GENMHASH:DA5B9BC8DB117CAA0E78412BA941F80E:BD682508749CFCAF4410222E7F452789
  /**
   * A cluster size that follows demand.
   *
   * Starts its definition; `attach()` comes back here.
   */
  defineAutoScale(): builders.AutoScaleSettingsNeedsMinimumNodeCount<builders.AutoScaleSettingsImpl<this>> {
    return this._define(["autoScale"], new builders.AutoScaleSettingsImpl({}, this));
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
