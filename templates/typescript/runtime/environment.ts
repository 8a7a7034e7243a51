/** The server and credentials from environment variables, for a client that was given none. */

import { credentialNames } from "./auth.ts";
import { UsageError } from "./errors.ts";
import { dig, type JsonObject, mapValues } from "./json.ts";
import type { Location, Scheme, Service } from "./operation.ts";
import type { BaseOptions, Settings } from "./options.ts";
import { absoluteUrl } from "./urls.ts";

/** An environment variable's value. A browser has none, and Deno may not allow reading it. */
export function variable(name: string): string | undefined {
  const { process } = globalThis as { process?: { env: Record<string, string | undefined> } };
  try {
    return process?.env[name]?.trim();
  } catch {
    return undefined;
  }
}

/** A new client's options, with the environment's URL unless they name a server. */
export function withBaseUrl<T extends BaseOptions>(service: Service, options: T): T {
  const { baseUrlVariable: name, environmentOption = "" } = service;
  const isChosen = options.baseUrl !== undefined || dig(options, environmentOption) !== undefined;
  const text = name && !isChosen && variable(name);
  return text ? { ...options, baseUrl: absoluteUrl(text, name) } : options;
}

/** The environment's credentials, unless a client signs in by a header, a query or its URL. */
export function environmentCredentials({ service, headers, query, given }: Settings): JsonObject {
  const url = given.baseUrl ? new URL(given.baseUrl) : undefined;
  const holds = (location: Location, names: string[]) =>
    credentialNames(service, location).some((name) => names.includes(name));
  const cookies = (headers["cookie"] ?? "")
    .split(";")
    .map((each) => each.replace(/=.*/s, "").trim());
  const isSignedIn =
    holds(
      "header",
      Object.keys(headers).filter((name) => name !== "cookie"),
    ) ||
    holds("query", [...Object.keys(query), ...(url?.searchParams.keys() ?? [])]) ||
    holds("cookie", cookies) ||
    Boolean(url?.username || url?.password);
  return isSignedIn ? {} : mapValues(service.schemes ?? {}, (scheme) => read(scheme as Scheme));
}

function read({ kind, variables = [] }: Scheme): unknown {
  const values = variables.map(variable);
  if (!values.some(Boolean)) return undefined;
  if (values.includes(undefined)) {
    throw new UsageError(`Set both of ${variables.join(" and ")}, or neither.`);
  }
  if (values.length === 2) return values;
  if (kind === "basic" && !values[0]?.includes(":")) {
    throw new UsageError(`${variables[0]} must be user:password.`);
  }
  return values[0];
}
