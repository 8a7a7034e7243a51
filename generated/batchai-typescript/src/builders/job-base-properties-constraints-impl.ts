import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** Defines an object, which `attach()` hands to its parent. */
export class JobBasePropertiesConstraintsImpl<Parent> extends Builder<models.JobBasePropertiesConstraints, Parent> {
  // GENMHASH:D1949B95778DD1A3AD3AEE96F1EF6999:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.JobBasePropertiesConstraints>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:2CFC28616C9A411F29E901588C5DC806:8AF0B71DDEEF55F3B1FF2E31E298ACDE
  /** How long the job may run. */
  withMaxWallClockTime(value: string): this {
    return this._set(["maxWallClockTime"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
