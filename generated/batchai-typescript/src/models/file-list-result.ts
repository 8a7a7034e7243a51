import type * as models from "./index.ts";

/** One page of files. */
export interface FileListResult {
  /** This page's items. */
  readonly value?: models.File[];

  /** Where the next page is, if there is one. */
  readonly nextLink?: string;
}
