import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withId` comes next. */
export interface InputDirectoryNeedsId<Next> {
  /** The job finds the path in `AZ_BATCHAI_INPUT_<id>`. */
  withId(value: string): InputDirectoryNeedsPath<Next>;
}

/** `withPath` comes next. */
export interface InputDirectoryNeedsPath<Next> {
  /** Where the directory is. */
  withPath(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class InputDirectoryImpl<Parent> extends Builder<models.InputDirectory, Parent> {
  protected override readonly _required = { withId: ["id"], withPath: ["path"] };

  // GENMHASH:6E1CA6A820B42A7C7E1DFBBD4557665B:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.InputDirectory>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:8D178A8387BE4F6BADE18B66A6D9FE6F:81FEA5A0B13943280E7578F80C6BDDA9
  /** The job finds the path in `AZ_BATCHAI_INPUT_<id>`. */
  withId(value: string): this {
    return this._set(["id"], value);
  }

  // GENMHASH:C085C9CB8BEAF5B52E194B896BC26E7F:4F49E9B8AAA7F769AD1156FC24E33B17
  /** Where the directory is. */
  withPath(value: string): this {
    return this._set(["path"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
