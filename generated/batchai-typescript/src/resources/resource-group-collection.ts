import type * as inner from "../inner/index.ts";
import * as resources from "./index.ts";
import type { Client } from "../client.ts";
import { CollectionBase, ReferenceBase } from "../runtime/index.ts";
import type { KeyFinder } from "../runtime/index.ts";

export interface ResourceGroupCollection {
  /**
   * A reference to one item. Costs no request.
   *
   * @param resourceGroupName The resource group's name.
   */
  (resourceGroupName: string): resources.ResourceGroupRef;
}

/** The `resourceGroups` collection. */
export class ResourceGroupCollection extends CollectionBase {
  declare readonly parent: Client;
  declare readonly _api: inner.Inner;

  // GENMHASH:77976FACF520E29EE3CFB806CC4A7A19:C443BDCC91F313016A48F2D2ADD70630
  protected override _item(resourceGroupName: string): resources.ResourceGroupRef {
    return this._open(resources.ResourceGroupRef, this.parent, resourceGroupName);
  }
}

/** A reference to one item of `resourceGroups`. */
export class ResourceGroupRef extends ReferenceBase {
  declare readonly parent: Client;
  declare readonly _api: inner.Inner;
  static override readonly _keys: KeyFinder = {
    template: "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}",
    route: () => [[resources.ResourceGroupRef, 1]],
    fields: [null],
    client: { subscriptionId: "subscriptionId" },
  };

  // GENMHASH:5032254646C72B8017C1B824EF58559C:75C7880A7D8461AC00DB0C72559DEAEA
  /** The `workspaces` collection. Costs no request. */
  get workspaces(): resources.WorkspaceCollection {
    return this._open(resources.WorkspaceCollection);
  }
}
