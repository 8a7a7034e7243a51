import type * as inner from "../inner/index.ts";
import * as resources from "./index.ts";
import type { Client } from "../client.ts";
import { NodeBase } from "../runtime/index.ts";
import type { Pager } from "../runtime/index.ts";

/** The `workspaces` collection. */
export class WorkspaceListing extends NodeBase {
  declare readonly parent: Client;
  declare readonly _api: inner.Inner;

  // GENMHASH:D161565711477923A7FCC6595A611783:009AF263429F2D99047DDC124BB38B92
  /** List a subscription's workspaces. */
  list(options: inner.WorkspacesOperations.ListOptions = {}): Pager<resources.Workspace> {
    const items = this._api.workspaces.iterList(options);
    return items.map((item) => resources.Workspace._found(this, item));
  }
}
