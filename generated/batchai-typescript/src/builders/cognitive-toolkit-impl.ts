import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** Defines an object, which `attach()` hands to its parent. */
export class CognitiveToolkitImpl<Parent> extends Builder<models.CNTKsettings, Parent> {
  // GENMHASH:80FC1FEB3347411F13961E0F773C4E9E:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.CNTKsettings>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:BAABBA7F0AA465FFD3A8337354FF7BC2:56EB360649B9B5AC8DFC9110F4AA8253
  /** Either `BrainScript` or `Python`. */
  withLanguageType(value: string): this {
    return this._set(["languageType"], value);
  }

  // GENMHASH:57E5E01CB9CA9F6A5404B32154E89EB8:19457E4FC0215D823C02A92507005CBE
  /** The configuration file to run, in place of a Python script. */
  withConfigFilePath(value: string): this {
    return this._set(["configFilePath"], value);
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
