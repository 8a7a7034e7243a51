import type * as models from "./index.ts";

/** One page of workspaces. */
export interface WorkspaceListResult {
  /** This page's items. */
  readonly value?: models.Workspace[];

  /** Where the next page is, if there is one. */
  readonly nextLink?: string;
}
