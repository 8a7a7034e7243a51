import type * as models from "./index.ts";

/** One page of file servers. */
export interface FileServerListResult {
  /** This page's items. */
  value?: models.FileServer[];

  /** Where the next page is, if there is one. */
  readonly nextLink?: string;
}
