/** What generated code is built on. */

export type { BasicAuth, BearerAuth, Secret, TokenCredential } from "./auth.ts";
export { Builder, type Identified } from "./builder.ts";
export { BaseClient, Operations } from "./client.ts";
export type { RequestOptions } from "./custom-request.ts";
export { dig as fieldOf } from "./json.ts";
export type { KeyFinder } from "./keys.ts";
export type { Operation, Service } from "./operation.ts";
export type { BaseOptions, CallOptions, ResponseInfo } from "./options.ts";
export { type Page, Pager } from "./pager.ts";
export type { Upload } from "./payload.ts";
export { Poller, type WaitOptions } from "./poller.ts";
export type { ServerEvent } from "./records.ts";
export { CollectionBase, LastResponse, NodeBase, ReferenceBase } from "./resource.ts";
export { Download, Stream } from "./streaming.ts";
export type { Progress } from "./tracking.ts";
