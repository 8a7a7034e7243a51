import type * as models from "./index.ts";

/** One page of clusters. */
export interface ClusterListResult {
  /** This page's items. */
  readonly value?: models.Cluster[];

  /** Where the next page is, if there is one. */
  readonly nextLink?: string;
}
