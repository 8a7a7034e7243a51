/** How many of a cluster's nodes are in each state. */
export interface NodeStateCounts {
  /** Nodes that wait for work. */
  readonly idleNodeCount?: number;

  /** Nodes busy with a job. */
  readonly runningNodeCount?: number;

  /** Nodes still being set up. */
  readonly preparingNodeCount?: number;

  /** Nodes that are broken. */
  readonly unusableNodeCount?: number;

  /** Nodes on their way out. */
  readonly leavingNodeCount?: number;
}
