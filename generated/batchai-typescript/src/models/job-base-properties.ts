import type * as models from "./index.ts";

/** The settings of a new job. */
export interface JobBaseProperties {
  /** Its rank among the jobs that wait for the same cluster. */
  schedulingPriority?: models.JobPriority;

  /** The cluster that runs the job. */
  cluster: models.ResourceId;

  /** The storage to mount on each node. */
  mountVolumes?: models.MountVolumes;

  /** How many nodes the job takes. */
  nodeCount: number;

  /** The container that a job runs in. */
  containerSettings?: models.ContainerSettings;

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

  /** The directory under which standard output and error are kept. */
  stdOutErrPathPrefix: string;

  /** Where the job reads its data. */
  inputDirectories?: models.InputDirectory[];

  /** Where the job writes its results. */
  outputDirectories?: models.OutputDirectory[];

  /** Variables to set for the command. */
  environmentVariables?: models.EnvironmentVariable[];

  /** Variables whose values the service never gives back. */
  secrets?: models.EnvironmentVariableWithSecretValue[];

  /** Limits on the job. */
  constraints?: models.JobBasePropertiesConstraints;
}

/** Limits on the job. */
export interface JobBasePropertiesConstraints {
  /** How long the job may run. */
  maxWallClockTime?: string;
}
