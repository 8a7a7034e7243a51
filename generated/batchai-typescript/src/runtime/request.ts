/** Turns an operation and the arguments of a call into a request to send. */

import { encodeBody } from "./bodies.ts";
import { UsageError } from "./errors.ts";
import { formPairs } from "./forms.ts";
import { copyOf, dig, filterEntries, isNothing, isObject, type JsonObject } from "./json.ts";
import { essence, EVENTS, FORM, isJson, isLines, JSON_TYPE } from "./media.ts";
import type { Location, Operation, Param } from "./operation.ts";
import type { CallOptions, Settings } from "./options.ts";
import type { Payload } from "./payload.ts";
import { Secrets } from "./redaction.ts";
import * as styles from "./styles.ts";
import * as urls from "./urls.ts";

export type Reading = "body" | "download" | "events" | "lines";

/** The values of one call, by their names on the wire. */
export interface Arguments extends CallOptions {
  /** In the template's order, one for each name that the client does not give. */
  path: readonly unknown[];
  query?: JsonObject;
  header?: JsonObject;
  cookie?: JsonObject;
  querystring?: unknown;
  body?: unknown;
  contentType?: string | undefined;
}

/** A request, less the credentials, which depend on where it ends up going. */
export interface Outgoing {
  settings: Settings;
  operation: Operation;
  arguments: Arguments;
  /** The endpoint where the call began. */
  home: URL;
  method: string;
  url: URL;
  /** By name in lower case. */
  headers: Readonly<Record<string, string>>;
  cookies: readonly string[];
  payload: Payload | undefined;
  secrets: Secrets;
  accept: string;
  /** Whether a successful response is left to be read as it arrives. */
  stream: boolean;
  /** Set in a request for an OAuth2 token: the one origin that it may go to. */
  tokenOrigin?: string;
  /** Is told of each wait before a retry, and throws if there is no time for it. */
  allow?: ((delay: number) => void) | undefined;
}

/** Sorts a method's options by where they are sent, over the client's query. Values are copied. */
export function argumentsOf(
  operation: Operation,
  path: unknown[],
  options: CallOptions,
  settings: Settings,
): Arguments {
  if (!isObject(options as unknown))
    throw new UsageError("The last argument is an object of options.");
  const { signal, onResponse, ...values } = options as CallOptions & JsonObject;
  const found: Arguments = { path, signal, onResponse, query: settings.query };
  for (const [option, value] of Object.entries(values)) {
    const place = dig<NonNullable<Operation["options"]>[string]>(operation.options, option);
    if (!place) throw new UsageError(`This call has no option ${option}. See withOptions().`);
    const [where, name = ""] = place;
    if (where === "content type") found.contentType = value as string | undefined;
    else if (where === "body" || where === "querystring") found[where] = copyOf(value);
    else if (where !== "path" && !isNothing(value)) {
      found[where] = { ...found[where], [name]: copyOf(value) };
    }
  }
  const missing = operation.required?.filter((option) => values[option] === undefined);
  if (missing?.length) throw new UsageError(`This call needs ${missing.join(" and ")}.`);
  return found;
}

/** The request for a call. Throws a UsageError if there can be none. */
export function prepare(
  settings: Settings,
  operation: Operation,
  args: Arguments,
  reading: Reading = "body",
): Outgoing {
  if (/^(TRACE|CONNECT)$/.test(operation.method)) {
    throw new UsageError(`fetch cannot send ${operation.method}.`);
  }
  const path = given(settings, operation, "path", pathValues(operation, args));
  const query = given(settings, operation, "query", args.query);
  const header = given(settings, operation, "header", args.header);
  const cookie = given(settings, operation, "cookie", args.cookie);
  const secrets = new Secrets(settings.service.secretFields, settings.query, args);
  for (const [param, value] of [path, query, header, cookie].flatMap((all) => [...all.values()])) {
    if (param.secret) secrets.add(styles.asTexts(value, param));
  }

  const home = settings.endpoint(operation.server);
  const url = urls.below(home, urls.fillPath(operation.path, path));
  const pairs = [
    ...queryPairs(query, operation.method),
    ...wholeQuery(operation, args.querystring),
  ];
  const headers = Object.fromEntries(
    [...header].map(([name, item]) => [
      name.toLowerCase(),
      styles.checkedHeader(name, styles.headerText(...item)),
    ]),
  );
  return {
    settings,
    operation,
    arguments: args,
    home,
    method: operation.method,
    url: urls.withPairs(url, urls.overlaid(urls.pairsOf(url), pairs)),
    headers,
    cookies: [...cookie.values()].flatMap((item) => styles.cookiePairs(...item)),
    payload: payloadOf(settings, operation, args, headers["content-type"]),
    secrets,
    accept: acceptOf(operation, reading),
    stream: reading !== "body",
  };
}

function payloadOf(
  settings: Settings,
  operation: Operation,
  args: Arguments,
  inHeader: string | undefined,
): Payload | undefined {
  const body = operation.body ?? { mediaType: JSON_TYPE };
  if (isNothing(args.body) && !body.sendsNull) return undefined;
  if (operation.method === "GET" || operation.method === "HEAD") {
    throw new UsageError(`fetch cannot send a body with ${operation.method}.`);
  }
  const isOwn = Object.entries(args.header ?? {}).some(([k, v]) => v && /^content-type$/i.test(k));
  const chosen = args.contentType || (!isOwn && settings.headers["content-type"]) || inHeader;
  return encodeBody(body, args.body ?? null, chosen, settings.service.discriminators);
}

/** The GET that follows a request up, without what belonged to that alone. */
export function followUp(outgoing: Outgoing, url: URL): Outgoing {
  const { settings, home } = outgoing;
  const isOwn = /^(content-|if-|range|idempotency-|repeatability-)/;
  if (settings.trusts(url, home)) {
    const added = queryPairs(
      given(settings, { method: "GET", path: "" }, "query", settings.query),
      "GET",
    );
    url = urls.withPairs(url, urls.overlaid(added, urls.pairsOf(url)));
  }
  const headers = filterEntries(outgoing.headers, (name) => !isOwn.test(name));
  return { ...outgoing, method: "GET", url, headers, payload: undefined };
}

/** The client's query, and the parameters of a call that go on to its next step. */
export function keptQuery(
  settings: Settings,
  query: JsonObject | undefined,
  names: readonly string[] = [],
): JsonObject {
  return { ...settings.query, ...filterEntries(query, (name) => names.includes(name)) };
}

/** A request as a message shows it. */
export function labelOf({ method, url }: { method: string; url: URL }, secrets: Secrets): string {
  return `${method} ${secrets.hide(urls.shown(url))}`;
}

/** The names of the path values that a call gives. */
export function pathNames({ path, params = [] }: Operation): string[] {
  const fixed = params.filter((p) => p.location === "path" && p.client).map((p) => p.name);
  return urls.placeholders(path).filter((name) => !fixed.includes(name));
}

export function pathValues(operation: Operation, args: Arguments): JsonObject {
  return Object.fromEntries(pathNames(operation).map((name, index) => [name, args.path[index]]));
}

/** The parameters of one location that have a value, from the call or the client. */
function given(
  settings: Settings,
  { params = [] }: Operation,
  location: Location,
  values: JsonObject = {},
): urls.Given {
  const declared = new Map(params.filter((p) => p.location === location).map((p) => [p.name, p]));
  const found: urls.Given = new Map();
  for (const name of new Set([...declared.keys(), ...Object.keys(values)])) {
    const param: Param = declared.get(name) ?? { location, name };
    const onClient = dig(settings.given, param.client ?? "");
    const value = dig(values, name) ?? onClient ?? param.default;
    if (!isNothing(value)) found.set(name, [param, value]);
    else if (param.client && (param.required || location === "path")) {
      throw new UsageError(`This call needs ${param.client}. Pass it to the client.`);
    }
  }
  return found;
}

function queryPairs(query: urls.Given, method: string): string[] {
  return [...query.values()].flatMap(([param, value]) => {
    const pairs = styles.queryPairs(param, value);
    if (pairs.length || !(param.required || method === "DELETE")) return pairs;
    throw new UsageError(
      `The query parameter ${param.name} is empty, and would be left out. ` +
        "The request would then apply to everything.",
    );
  });
}

/** OpenAPI 3.2's `querystring` parameter. */
function wholeQuery({ params }: Operation, value: unknown): string[] {
  if (isNothing(value)) return [];
  const param = params?.find((each) => each.location === "querystring");
  if (param?.mediaType && essence(param.mediaType) !== FORM) {
    return [styles.percentEncode(String(styles.asTexts(value, param)))];
  }
  if (typeof value !== "string") return formPairs(value, { mediaType: FORM });
  return styles.percentEncode(value, "/:@!$&'()*+,;=?%").split("&");
}

function acceptOf({ responses = {} }: Operation, reading: Reading): string {
  if (reading === "events") return EVENTS;
  const all = Object.values(responses).flatMap((contents) =>
    typeof contents === "string" ? [JSON_TYPE] : Object.keys(contents ?? {}),
  );
  const wanted = all.filter((name) =>
    reading === "download" ? !isJson(name) : isStreamType(name) === (reading === "lines"),
  );
  const names = [...new Set(wanted.length ? wanted : all)];
  return styles.checkedHeader("Accept", names.join(", ") || "*/*");
}

function isStreamType(mediaType: string): boolean {
  // Kubernetes has application/json;stream=watch.
  return isLines(mediaType) || essence(mediaType) === EVENTS || mediaType.includes("stream=");
}
