export * from "./clusters-operations.ts";
export * from "./experiments-operations.ts";
export * from "./file-servers-operations.ts";
export * from "./inner.ts";
export * from "./jobs-operations.ts";
export * from "./operations-operations.ts";
export * from "./usages-operations.ts";
export * from "./workspaces-operations.ts";
