/** Low-priority nodes cost less, but Azure may take them back. */
export type VmPriority =
  | "dedicated"
  | "lowpriority"
  | (string & {});
