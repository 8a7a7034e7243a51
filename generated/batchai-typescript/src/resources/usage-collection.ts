import type * as inner from "../inner/index.ts";
import type * as models from "../models/index.ts";
import type * as resources from "./index.ts";
import { NodeBase } from "../runtime/index.ts";
import type { CallOptions, Pager } from "../runtime/index.ts";

/** The `usages` collection. */
export class UsageCollection extends NodeBase {
  declare readonly parent: resources.LocationRef;
  declare readonly _api: inner.Inner;

  // GENMHASH:828920438B521526E6B184D5F185F711:CA681497E41421C8007FABDF65CF4B33
  /** List a region's quotas and how much of each is in use. */
  list(options: CallOptions = {}): Pager<models.Usage> {
    return this._api.usages.iterList(...this._path(1), options);
  }
}
