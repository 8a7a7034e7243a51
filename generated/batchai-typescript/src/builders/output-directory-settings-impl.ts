import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withId` comes next. */
export interface OutputDirectorySettingsNeedsId<Next> {
  /** The job finds the path in `AZ_BATCHAI_OUTPUT_<id>`. */
  withId(value: string): OutputDirectorySettingsNeedsPathPrefix<Next>;
}

/** `withPathPrefix` comes next. */
export interface OutputDirectorySettingsNeedsPathPrefix<Next> {
  /** How its path begins. */
  withPathPrefix(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class OutputDirectorySettingsImpl<Parent> extends Builder<models.OutputDirectory, Parent> {
  protected override readonly _required = { withId: ["id"], withPathPrefix: ["pathPrefix"] };

  // GENMHASH:4ADA2EE844FC71B38C7752A7ADC115B7:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.OutputDirectory>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:8D178A8387BE4F6BADE18B66A6D9FE6F:81FEA5A0B13943280E7578F80C6BDDA9
  /** The job finds the path in `AZ_BATCHAI_OUTPUT_<id>`. */
  withId(value: string): this {
    return this._set(["id"], value);
  }

  // GENMHASH:0329FAFA672ADDB67FC87018B34A294A:A6A72C73F5A9894920D1E35C625D4DCD
  /** How its path begins. */
  withPathPrefix(value: string): this {
    return this._set(["pathPrefix"], value);
  }

  // GENMHASH:26FD9446BAFAF296C86B6413C2AE11EE:1F9FC9F9F68909EE0AC90DAB7B86E647
  /** How its path ends. */
  withPathSuffix(value: string): this {
    return this._set(["pathSuffix"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
