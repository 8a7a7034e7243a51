import type * as models from "./index.ts";

/** An NFS server that clusters and jobs can mount. */
export interface FileServer {
  /** Its full Azure resource id. */
  readonly id?: string;

  /** Its name. */
  readonly name?: string;

  /** Its Azure resource type. */
  readonly type?: string;

  /** A file server's settings and state. */
  properties?: models.FileServerProperties;
}
