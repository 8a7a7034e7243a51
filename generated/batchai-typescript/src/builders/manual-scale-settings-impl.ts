import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withTargetNodeCount` comes next. */
export interface ManualScaleSettingsNeedsTargetNodeCount<Next> {
  /** How many nodes to keep. */
  withTargetNodeCount(value: number | bigint): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class ManualScaleSettingsImpl<Parent> extends Builder<models.ManualScaleSettings, Parent> {
  protected override readonly _required = { withTargetNodeCount: ["targetNodeCount"] };

  // GENMHASH:9486288A3174D0B1F7C013F6D14A35DB:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.ManualScaleSettings>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:D101CF185C66B197A3178B569A69A5CE:93F36CBBD0B35C554CE1B1D67238E7DB
  /** How many nodes to keep. */
  withTargetNodeCount(value: number | bigint): this {
    return this._set(["targetNodeCount"], value);
  }

  // GENMHASH:8DF60E33F1B0152D53918DA69C8E9270:A0E77A9DDC13CEEB424767C1959EB657
  /** What becomes of a running job when its node is taken away. */
  withNodeDeallocationOption(value: models.DeallocationOption): this {
    return this._set(["nodeDeallocationOption"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
