import type * as inner from "../inner/index.ts";
import type * as models from "../models/index.ts";
import type { Client } from "../client.ts";
import { NodeBase } from "../runtime/index.ts";
import type { CallOptions, Pager } from "../runtime/index.ts";

/** The `operations` collection. */
export class OperationCollection extends NodeBase {
  declare readonly parent: Client;
  declare readonly _api: inner.Inner;

  // GENMHASH:CB519C85B54A6F7CF8BA0FBC6ECCFF94:6FBA7006B63E955C48ABECB4AF8BCD9D
  /** List what the service can do. */
  list(options: CallOptions = {}): Pager<models.Operation> {
    return this._api.operations.iterList(options);
  }
}
