import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withCommandLine` comes next. */
export interface SetupTaskNeedsCommandLine<Next> {
  /** The command to run. */
  withCommandLine(value: string): SetupTaskNeedsStdOutErrPathPrefix<Next>;
}

/** `withStdOutErrPathPrefix` comes next. */
export interface SetupTaskNeedsStdOutErrPathPrefix<Next> {
  /** The directory under which standard output and error are kept. */
  withStdOutErrPathPrefix(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class SetupTaskImpl<Parent> extends Builder<models.SetupTask, Parent> {
  protected override readonly _required = {
    withCommandLine: ["commandLine"],
    withStdOutErrPathPrefix: ["stdOutErrPathPrefix"],
  };

  // GENMHASH:5352A7EA2719FC0A5A18E9AB5B26D998:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.SetupTask>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:08C3AB99FB6F321B94955323FF6F303A:0B160C4F6E58DCFF359C1E2EEC8F77C9
  /** The command to run. */
  withCommandLine(value: string): this {
    return this._set(["commandLine"], value);
  }

  // GENMHASH:4B7C3B4605833FC16DC2F862093DF5F2:B4C8EB1BFEF51545BE7AA73B0E21E414
  /** Variables to set for the command. */
  withEnvironmentVariables(value: models.EnvironmentVariable[]): this {
    return this._set(["environmentVariables"], value);
  }

  // GENMHASH:3D348AD5CD69336A3E61A3BD473F2EB2:294514F328C0E59EB970036487BC38C6
  /**
   * Variables to set for the command.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineEnvironmentVariable(): builders.EnvironmentVariableNeedsName<builders.EnvironmentVariableImpl<this>> {
    return this._append(["environmentVariables"], new builders.EnvironmentVariableImpl({}, this));
  }

  // GENMHASH:D103D3C925E1AF59A51C53B3951F099D:CC9664216DB8B6B7742B700D9B2193CD
  /** Variables whose values the service never gives back. */
  withSecrets(value: models.EnvironmentVariableWithSecretValue[]): this {
    return this._set(["secrets"], value);
  }

  // GENMHASH:1A9C6840A074060BB35AD7AECBC978D1:F82615404508E1A3A58759F1DB474F0C
  /**
   * Variables whose values the service never gives back.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineSecret(): builders.EnvironmentVariableWithSecretValueNeedsName<builders.EnvironmentVariableWithSecretValueImpl<this>> {
    return this._append(["secrets"], new builders.EnvironmentVariableWithSecretValueImpl({}, this));
  }

  // GENMHASH:A34A3E9473C098233417C4FA60F8F4DB:B827AE247E50669000172A1A40175931
  /** The directory under which standard output and error are kept. */
  withStdOutErrPathPrefix(value: string): this {
    return this._set(["stdOutErrPathPrefix"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
