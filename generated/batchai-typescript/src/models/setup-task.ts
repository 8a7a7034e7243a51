import type * as models from "./index.ts";

/** A command that a node runs whenever it boots. */
export interface SetupTask {
  /** The command to run. */
  commandLine: string;

  /** Variables to set for the command. */
  environmentVariables?: models.EnvironmentVariable[];

  /** Variables whose values the service never gives back. */
  secrets?: models.EnvironmentVariableWithSecretValue[];

  /** The directory under which standard output and error are kept. */
  stdOutErrPathPrefix: string;

  /** The part of the log path that the service adds. */
  readonly stdOutErrPathSuffix?: string;
}
