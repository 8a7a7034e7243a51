/** The options of a client and of a call. */

import { credentialNames, Identity, placeOf } from "./auth.ts";
import { UsageError } from "./errors.ts";
import { dig, filterEntries, isNothing, type JsonObject } from "./json.ts";
import type { Location, Server, Service } from "./operation.ts";
import { checkedHeader } from "./styles.ts";
import { absoluteUrl, pairsOf, serverUrl, withPairs } from "./urls.ts";

/** The options that the client of any API takes. Times are in milliseconds. */
export interface BaseOptions {
  /** In place of the API's own server. By default, the package's `_BASE_URL` variable. */
  baseUrl?: string | URL | undefined;
  /** In place of the global `fetch`: for a proxy, a certificate, or a test. */
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
  /** How long the service may be silent before a call fails. The default is 60 seconds. */
  timeout?: number | undefined;
  /** How often a request that failed, and can do no harm, is sent again. The default is 3. */
  maxRetries?: number | undefined;
  /** Added to every request. Null takes back one that was added before. */
  headers?: Readonly<Record<string, string | null | undefined>> | undefined;
  /** Added to every request, whether or not the API lists these parameters. */
  query?: Readonly<Record<string, unknown>> | undefined;
  /** The time between polls, in place of what the service asks for. */
  pollingInterval?: number | undefined;
  /** How long to wait for a long-running operation. By default there is no limit. */
  pollingTimeout?: number | undefined;
  /** Also retries a POST or a PATCH that may have reached the service. */
  retryAllMethods?: boolean | undefined;
  /** Is told of each request, retry and poll, with no secret. `console` will do. */
  logger?: { debug(message: string): unknown } | undefined;
  /** Other origins that may get the credentials, by a link or a redirect. */
  trustedOrigins?: readonly string[] | undefined;
}

export interface ResponseInfo {
  readonly status: number;
  readonly headers: Headers;
}

/** The options that every call takes. */
export interface CallOptions {
  /** Stops the call, with its retries, pages and polls. */
  signal?: AbortSignal | undefined;
  /** Is shown the response of the call, and of each page and poll. */
  onResponse?: ((response: ResponseInfo) => void) | undefined;
}

const NUMBERS = ["timeout", "maxRetries", "pollingInterval", "pollingTimeout"];
const SINGLE_USE = /idempoten|^(if-|range$|repeatability-)/;
const OTHERS = [
  "baseUrl",
  "fetch",
  "headers",
  "logger",
  "query",
  "retryAllMethods",
  "trustedOrigins",
];

/** Everything that a request needs to know about its client. */
export class Settings {
  readonly service: Service;
  readonly identity: Identity;
  /** What was given, apart from the credentials, headers and query. */
  readonly given: BaseOptions & JsonObject;
  /** By name in lower case. */
  readonly headers: Readonly<Record<string, string>>;
  readonly query: JsonObject;
  /** The headers that are for the call in hand, and not for the resource that it gives. */
  readonly singleUse: readonly string[];

  /** `old` with `options` laid over it. With another identity, nothing of the old one stays. */
  constructor(service: Service, options: BaseOptions, old?: Settings) {
    const { schemes = {} } = service;
    const given = checked(service, options);
    const headers = lowerCased(options.headers);
    // Even an undefined one counts, or a user without a token would act as the old identity.
    const credentials = filterEntries(options as JsonObject, (name) =>
      Object.hasOwn(schemes, name),
    );
    const inHeaders = Object.entries(schemes)
      .filter(([, scheme]) => placeOf(scheme)[0] === "header" && placeOf(scheme)[1] in headers)
      .map(([name]) => name);
    const isNew = Object.keys(credentials).length + inHeaders.length > 0;
    const isSignedIn = isNew || "authorization" in headers;
    const dropped = (place: Location) => (isSignedIn ? credentialNames(service, place) : []);
    const identity = old?.identity ?? new Identity();
    const kept = { ...old?.given };
    if (dig(given, service.environmentOption ?? "") !== undefined) delete kept.baseUrl;
    if (isSignedIn && kept.baseUrl) {
      const url = new URL(kept.baseUrl);
      kept.baseUrl = withPairs(url, pairsOf(url));
    }
    this.service = service;
    this.identity = isNew ? identity.replaced(credentials, inHeaders) : identity;
    this.given = {
      ...kept,
      ...filterEntries(given, (name) => !(name in credentials || /^(headers|query)$/.test(name))),
    };
    const nulls = Object.keys(filterEntries(options.headers, (_, value) => value === null));
    const gone = [...dropped("header"), ...nulls.map((name) => name.toLowerCase())];
    this.headers = { ...filterEntries(old?.headers, (name) => !gone.includes(name)), ...headers };
    const changed = old ? [...old.singleUse, ...Object.keys(headers)] : [];
    this.singleUse = changed.filter((name) => SINGLE_USE.test(name) && name in this.headers);
    this.query = {
      ...filterEntries(old?.query, (name) => !dropped("query").includes(name)),
      ...filterEntries(options.query, (_, value) => !isNothing(value)),
    };
  }

  /** The options that take back the idempotency key or the condition of a call. */
  get withoutSingleUse(): BaseOptions {
    return { headers: Object.fromEntries(this.singleUse.map((name) => [name, null])) };
  }

  /** The URL that paths are added to: the client's, or an operation's own. */
  endpoint(server?: Server): URL {
    if (this.given.baseUrl) return new URL(this.given.baseUrl);
    const text = serverUrl(this.#chosen(server), this.given).replace(/^\/\//, "https://");
    if (text.includes("://")) return absoluteUrl(text, "The server's URL, with its variables,");
    if (server) return new URL(text, this.endpoint());
    throw new UsageError(
      "The server's URL has no http(s):// and host. Pass baseUrl to the client.",
    );
  }

  /** Whether a call would go without TLS by default, and not by the user's choice. */
  isInsecure(server: Server | undefined): boolean {
    return !this.given.baseUrl && this.#chosen(server).insecure === true;
  }

  /** The service's server, or an operation's own, in this client's environment. */
  #chosen(server = this.service.server): Server {
    const name = dig<string | undefined>(this.given, this.service.environmentOption ?? "");
    if (name === undefined || !server.environments) return server;
    const chosen = dig<Server | undefined>(server.environments, name);
    if (chosen) return chosen;
    throw new UsageError(
      `This operation has a server of its own, and none is listed for the environment ${name}. ` +
        "Pass baseUrl to withOptions().",
    );
  }

  /** Whether credentials may go to a URL, in a call that began at `home`. */
  trusts({ origin }: URL, home: URL): boolean {
    const others = this.given.trustedOrigins ?? [];
    if (origin === home.origin || others.some((url) => new URL(url).origin === origin)) return true;
    try {
      return origin === this.endpoint().origin;
    } catch {
      return false;
    }
  }
}

/** The options that are not undefined. A misspelt one would otherwise do nothing. */
function checked(service: Service, options: BaseOptions): JsonObject {
  const given = filterEntries(options as JsonObject, (_, value) => value !== undefined);
  const own = [...Object.keys(service.schemes ?? {}), ...(service.values ?? [])];
  for (const [name, value] of Object.entries(given)) {
    if (name === service.environmentOption) {
      const names = Object.keys(service.server.environments ?? {});
      if (names.includes(value as string)) continue;
      throw new UsageError(`There is no environment ${value}. Choose from ${names.join(", ")}.`);
    }
    if (![...NUMBERS, ...OTHERS, ...own].includes(name)) {
      throw new UsageError(`The client has no option ${name}.`);
    }
    if (NUMBERS.includes(name) && !(typeof value === "number" && value >= 0)) {
      throw new UsageError(`${name} must be a number, 0 or more.`);
    }
  }
  if (options.baseUrl !== undefined) absoluteUrl(options.baseUrl, "baseUrl");
  for (const url of options.trustedOrigins ?? []) absoluteUrl(url, "Each of trustedOrigins");
  return given;
}

function lowerCased(headers: BaseOptions["headers"] = {}): Record<string, string> {
  const entries = headers instanceof Headers ? [...headers] : Object.entries(headers);
  return Object.fromEntries(
    entries
      .filter(([, value]) => !isNothing(value))
      .map(([name, value]) => [name.toLowerCase(), checkedHeader(name, String(value))]),
  );
}
