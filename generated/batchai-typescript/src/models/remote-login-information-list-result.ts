import type * as models from "./index.ts";

/** One page of SSH addresses. */
export interface RemoteLoginInformationListResult {
  /** This page's items. */
  readonly value?: models.RemoteLoginInformation[];

  /** Where the next page is, if there is one. */
  readonly nextLink?: string;
}
