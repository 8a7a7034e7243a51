import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withCommandLine` comes next. */
export interface JobPreparationNeedsCommandLine<Next> {
  /** The command to run. */
  withCommandLine(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class JobPreparationImpl<Parent> extends Builder<models.JobPreparation, Parent> {
  protected override readonly _required = { withCommandLine: ["commandLine"] };

  // GENMHASH:9BFC237D0C80D1A06BF0C3695EADE378:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.JobPreparation>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:08C3AB99FB6F321B94955323FF6F303A:0B160C4F6E58DCFF359C1E2EEC8F77C9
  /** The command to run. */
  withCommandLine(value: string): this {
    return this._set(["commandLine"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
