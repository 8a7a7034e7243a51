import type * as models from "./index.ts";

/** A home for clusters, file servers and experiments. */
export interface Workspace {
  /** Its full Azure resource id. */
  readonly id?: string;

  /** Its name. */
  readonly name?: string;

  /** Its Azure resource type. */
  readonly type?: string;

  /** The region that hosts it. */
  readonly location?: string;

  /** Labels of your own choosing. */
  readonly tags?: { [key: string]: string };

  /** A workspace's state. */
  properties?: models.WorkspaceProperties;
}
