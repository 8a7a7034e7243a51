import type * as models from "./index.ts";

/** What each node does before it takes jobs. */
export interface NodeSetup {
  /** A command that a node runs whenever it boots. */
  setupTask?: models.SetupTask;

  /** The storage to mount on each node. */
  mountVolumes?: models.MountVolumes;

  /** Where nodes report their load. */
  performanceCountersSettings?: models.PerformanceCountersSettings;
}
