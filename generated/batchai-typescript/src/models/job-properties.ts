import type * as models from "./index.ts";

/** A job's settings and state. */
export interface JobProperties {
  /** Its rank among the jobs that wait for the same cluster. */
  schedulingPriority?: models.JobPriority;

  /** The cluster that runs the job. */
  cluster?: models.ResourceId;

  /** The storage to mount on each node. */
  mountVolumes?: models.MountVolumes;

  /** How many nodes the job takes. */
  nodeCount?: number;

  /** The container that a job runs in. */
  containerSettings?: models.ContainerSettings;

  /** The framework that a job uses. */
  toolType?: models.ToolType;

  /** How to run a Cognitive Toolkit (CNTK) job. */
  cntkSettings?: models.CNTKsettings;

  /** How to run a PyTorch job. */
  pyTorchSettings?: models.PyTorchSettings;

  /** How to run a TensorFlow job. */
  tensorFlowSettings?: models.TensorFlowSettings;

  /** How to run a Caffe job. */
  caffeSettings?: models.CaffeSettings;

  /** How to run a Caffe2 job. */
  caffe2Settings?: models.Caffe2Settings;

  /** How to run a Chainer job. */
  chainerSettings?: models.ChainerSettings;

  /** How to run a job that is a plain command. */
  customToolkitSettings?: models.CustomToolkitSettings;

  /** How to run a command under MPI. */
  customMpiSettings?: models.CustomMpiSettings;

  /** How to run a Horovod job. */
  horovodSettings?: models.HorovodSettings;

  /** A step that runs on each node before the job. */
  jobPreparation?: models.JobPreparation;

  /** The part of each output path that the service adds. */
  readonly jobOutputDirectoryPathSegment?: string;

  /** The directory under which standard output and error are kept. */
  stdOutErrPathPrefix?: string;

  /** Where the job reads its data. */
  inputDirectories?: models.InputDirectory[];

  /** Where the job writes its results. */
  outputDirectories?: models.OutputDirectory[];

  /** Variables to set for the command. */
  environmentVariables?: models.EnvironmentVariable[];

  /** Variables whose values the service never gives back. */
  secrets?: models.EnvironmentVariableWithSecretValue[];

  /** Limits on the job. */
  constraints?: models.JobPropertiesConstraints;

  /** When it was created. */
  readonly creationTime?: string;

  /** How far Azure has come in setting it up. */
  readonly provisioningState?: models.ProvisioningState;

  /** When the provisioning state last changed. */
  readonly provisioningStateTransitionTime?: string;

  /** How far the job has come. */
  readonly executionState?: models.ExecutionState;

  /** When the execution state last changed. */
  readonly executionStateTransitionTime?: string;

  /** How its run went. */
  executionInfo?: models.JobPropertiesExecutionInfo;
}

/** Limits on the job. */
export interface JobPropertiesConstraints {
  /** How long the job may run. */
  maxWallClockTime?: string;
}

/** How its run went. */
export interface JobPropertiesExecutionInfo {
  /** When it began to run. */
  readonly startTime?: string;

  /** When it stopped. */
  readonly endTime?: string;

  /** The status that it exited with. */
  readonly exitCode?: number;

  /** What went wrong, if anything. */
  readonly errors?: models.BatchAIError[];
}
