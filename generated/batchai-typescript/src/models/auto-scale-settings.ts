/** A cluster size that follows demand. */
export interface AutoScaleSettings {
  /** The fewest nodes to keep. */
  minimumNodeCount: number;

  /** The most nodes to grow to. */
  maximumNodeCount: number;

  /** How many nodes to start with. */
  initialNodeCount?: number;
}
