import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withPythonScriptFilePath` comes next. */
export interface ChainerNeedsPythonScriptFilePath<Next> {
  /** The Python script to run. */
  withPythonScriptFilePath(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class ChainerImpl<Parent> extends Builder<models.ChainerSettings, Parent> {
  protected override readonly _required = { withPythonScriptFilePath: ["pythonScriptFilePath"] };

  // GENMHASH:B02703EA9C7379720CDDBFBCB23CCF6A:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.ChainerSettings>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:E94F29E499E06A7C8B7282F1C498CAF5:BEC1E7BB922DE4D1900F14F072CC6261
  /** The Python script to run. */
  withPythonScriptFilePath(value: string): this {
    return this._set(["pythonScriptFilePath"], value);
  }

  // GENMHASH:82B2223204B6594EB7267D61307D1E86:81F3970BBFEECE4C8849946610B35569
  /** The Python that runs the script. */
  withPythonInterpreterPath(value: string): this {
    return this._set(["pythonInterpreterPath"], value);
  }

  // GENMHASH:F6971B53FA53F408A76DDBC72B219A07:748A3E82AA09C820EBD4F182F7AB1EED
  /** Arguments for the script. */
  withCommandLineArgs(value: string): this {
    return this._set(["commandLineArgs"], value);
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
