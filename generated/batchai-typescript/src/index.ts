import type {
  BaseOptions,
  BasicAuth,
  BearerAuth,
  CallOptions,
  Download,
  Identified,
  Pager,
  Poller,
  Secret,
  ServerEvent,
  Stream,
  Upload,
} from "./runtime/index.ts";

export * as builders from "./builders/index.ts";
export * from "./client.ts";
export type * as inner from "./inner/index.ts";
export type * as models from "./models/index.ts";
export * as resources from "./resources/index.ts";
export * from "./runtime/errors.ts";

export type {
  BaseOptions,
  BasicAuth,
  BearerAuth,
  CallOptions,
  Download,
  Identified,
  Page,
  Pager,
  Poller,
  Progress,
  RequestOptions,
  ResponseInfo,
  Secret,
  ServerEvent,
  Stream,
  TokenCredential,
  Upload,
  WaitOptions,
} from "./runtime/index.ts";
