/** The framework that a job uses. */
export type ToolType =
  | "cntk"
  | "tensorflow"
  | "caffe"
  | "caffe2"
  | "chainer"
  | "horovod"
  | "custommpi"
  | "custom"
  | (string & {});
