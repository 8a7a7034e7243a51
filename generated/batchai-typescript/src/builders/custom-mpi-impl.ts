import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withCommandLine` comes next. */
export interface CustomMpiNeedsCommandLine<Next> {
  /** The command to run. */
  withCommandLine(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class CustomMpiImpl<Parent> extends Builder<models.CustomMpiSettings, Parent> {
  protected override readonly _required = { withCommandLine: ["commandLine"] };

  // GENMHASH:497C3D9E39DC11EB85B0B8EB2D6A6013:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.CustomMpiSettings>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:08C3AB99FB6F321B94955323FF6F303A:0B160C4F6E58DCFF359C1E2EEC8F77C9
  /** The command to run. */
  withCommandLine(value: string): this {
    return this._set(["commandLine"], value);
  }

  // GENMHASH:194EE9CCA2E40AC263413350D37E069C:57BAD51A5170AFC760596DCC89BAB88C
  /** How many processes to start; one on each node unless set. */
  withProcessCount(value: number | bigint): this {
    return this._set(["processCount"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
