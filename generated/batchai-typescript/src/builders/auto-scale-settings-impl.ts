import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withMinimumNodeCount` comes next. */
export interface AutoScaleSettingsNeedsMinimumNodeCount<Next> {
  /** The fewest nodes to keep. */
  withMinimumNodeCount(value: number | bigint): AutoScaleSettingsNeedsMaximumNodeCount<Next>;
}

/** `withMaximumNodeCount` comes next. */
export interface AutoScaleSettingsNeedsMaximumNodeCount<Next> {
  /** The most nodes to grow to. */
  withMaximumNodeCount(value: number | bigint): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class AutoScaleSettingsImpl<Parent> extends Builder<models.AutoScaleSettings, Parent> {
  protected override readonly _required = {
    withMinimumNodeCount: ["minimumNodeCount"],
    withMaximumNodeCount: ["maximumNodeCount"],
  };

  // GENMHASH:0951A26E449FC5F8D07EEDD31B85B19A:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.AutoScaleSettings>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:B52013D25BD8301D33649CF0CFD0614B:CF5463AF40AB91A2C3F6D1DED210AF84
  /** The fewest nodes to keep. */
  withMinimumNodeCount(value: number | bigint): this {
    return this._set(["minimumNodeCount"], value);
  }

  // GENMHASH:EEC49FA1A1896958A9FBF04BFFF3BA72:C1260ED2A26034B02CF1B34F8437079B
  /** The most nodes to grow to. */
  withMaximumNodeCount(value: number | bigint): this {
    return this._set(["maximumNodeCount"], value);
  }

  // GENMHASH:0A8A27116BFB3857300FF3043193A755:B58C081EB017AC6E1F21FA36F8432940
  /** How many nodes to start with. */
  withInitialNodeCount(value: number | bigint): this {
    return this._set(["initialNodeCount"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
