import type * as models from "../models/index.ts";
import { Operations } from "../runtime/index.ts";
import type { CallOptions, Operation, Pager } from "../runtime/index.ts";

const LIST: Operation = {
  method: "GET",
  path: "/providers/Microsoft.BatchAI/operations",
  params: [{ location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" }],
  responses: { 200: "data" },
  security: [["azureAuth"]],
  paging: { style: "link", items: ["value"], next: ["nextLink"] },
};

/** The `operations` operations, one request each. */
export class OperationsOperations extends Operations {
  // GENMHASH:9CB7CC219EBB00C1B05A804866D0EBCF:935C0E58505B1C126B842E95D709F1D5
  /** List what the service can do. */
  list(options: CallOptions = {}): Promise<models.OperationListResult> {
    return this._session.call(LIST, [], options);
  }

  // GENMHASH:CAB5982D75B600E722E1F87826D4DD0F:459C5A002C28E844957C55156046D7D4
  /**
   * List what the service can do.
   *
   * Gives the items of every page, fetching pages as they are needed.
   */
  iterList(options: CallOptions = {}): Pager<models.Operation> {
    return this._session.pages(LIST, [], options);
  }
}
