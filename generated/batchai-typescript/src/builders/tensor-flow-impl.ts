import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withPythonScriptFilePath` comes next. */
export interface TensorFlowNeedsPythonScriptFilePath<Next> {
  /** The Python script to run. */
  withPythonScriptFilePath(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class TensorFlowImpl<Parent> extends Builder<models.TensorFlowSettings, Parent> {
  protected override readonly _required = { withPythonScriptFilePath: ["pythonScriptFilePath"] };

  // GENMHASH:A715C3E556CA4E5EA8D9F943CFC359A6:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.TensorFlowSettings>, parent: Parent) {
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

  // GENMHASH:F0D2A73969F2D339A8226EA1A718C2B9:D37C8AB9A15382633C63F7154D6C599D
  /** Arguments for the master. */
  withMasterCommandLineArgs(value: string): this {
    return this._set(["masterCommandLineArgs"], value);
  }

  // GENMHASH:D88D157F5FEEAAC42046BFE2CD05A03F:864FD50EAAA69E438E3F31B052221662
  /** Arguments for each worker. */
  withWorkerCommandLineArgs(value: string): this {
    return this._set(["workerCommandLineArgs"], value);
  }

  // GENMHASH:D0EB5D42A87BC93E11FDC81BF172069A:DC93FB8349A0FE212D26857712CC4C63
  /** Arguments for each parameter server. */
  withParameterServerCommandLineArgs(value: string): this {
    return this._set(["parameterServerCommandLineArgs"], value);
  }

  // GENMHASH:621736D4460AA7D5695165AD2AB4D7D9:B4C948789AD38CBD11BDD37151C73504
  /** How many workers to start. */
  withWorkerCount(value: number | bigint): this {
    return this._set(["workerCount"], value);
  }

  // GENMHASH:B3945DD69B64A677036D0C2A125D149B:C1C7B63E05D8006D9541D96E1EE18B10
  /** How many parameter servers to start. */
  withParameterServerCount(value: number | bigint): this {
    return this._set(["parameterServerCount"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
