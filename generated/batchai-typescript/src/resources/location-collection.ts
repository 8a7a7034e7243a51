import type * as inner from "../inner/index.ts";
import * as resources from "./index.ts";
import type { Client } from "../client.ts";
import { CollectionBase, ReferenceBase } from "../runtime/index.ts";
import type { KeyFinder } from "../runtime/index.ts";

export interface LocationCollection {
  /**
   * A reference to one item. Costs no request.
   *
   * @param location The region, such as `eastus`.
   */
  (location: string): resources.LocationRef;
}

/** The `locations` collection. */
export class LocationCollection extends CollectionBase {
  declare readonly parent: Client;
  declare readonly _api: inner.Inner;

  // GENMHASH:369B8E01774674859BA7540C36A160D3:940CB1A3C7EA3AA7ABEC65702F28DD7C
  protected override _item(location: string): resources.LocationRef {
    return this._open(resources.LocationRef, this.parent, location);
  }
}

/** A reference to one item of `locations`. */
export class LocationRef extends ReferenceBase {
  declare readonly parent: Client;
  declare readonly _api: inner.Inner;
  static override readonly _keys: KeyFinder = {
    template: "/subscriptions/{subscriptionId}/providers/Microsoft.BatchAI/locations/{location}",
    route: () => [[resources.LocationRef, 1]],
    fields: [null],
    client: { subscriptionId: "subscriptionId" },
  };

  // GENMHASH:84606E9C03A0140CDB7F11B36068B7FF:54F7B8BF39451E28FE4BB383F03C6C39
  /** The `usages` collection. Costs no request. */
  get usages(): resources.UsageCollection {
    return this._open(resources.UsageCollection);
  }
}
