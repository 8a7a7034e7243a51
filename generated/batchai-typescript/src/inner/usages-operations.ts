import type * as models from "../models/index.ts";
import { Operations } from "../runtime/index.ts";
import type { CallOptions, Operation, Pager } from "../runtime/index.ts";

const LIST: Operation = {
  method: "GET",
  path: "/subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/locations/{location}/usages",
  params: [
    { location: "path", name: "subscriptionId", client: "subscriptionId", required: true },
    { location: "query", name: "api-version", client: "apiVersion", default: "2018-05-01" },
  ],
  responses: { 200: "data" },
  security: [["azureAuth"]],
  paging: { style: "link", items: ["value"], next: ["nextLink"] },
};

/** The `usages` operations, one request each. */
export class UsagesOperations extends Operations {
  // GENMHASH:9E0055753EA685722A8EF1F6B8C5BD19:B67695BC0A54B079FA620E7F0E04C9A4
  /**
   * List a region's quotas and how much of each is in use.
   *
   * @param location The region, such as `eastus`.
   */
  list(location: string, options: CallOptions = {}): Promise<models.ListUsagesResult> {
    return this._session.call(LIST, [location], options);
  }

  // GENMHASH:082506ED828464F01A7250734B0D9D59:D21A03CA753F43790B0A0B952AA987FD
  /**
   * List a region's quotas and how much of each is in use.
   *
   * Gives the items of every page, fetching pages as they are needed.
   *
   * @param location The region, such as `eastus`.
   */
  iterList(location: string, options: CallOptions = {}): Pager<models.Usage> {
    return this._session.pages(LIST, [location], options);
  }
}
