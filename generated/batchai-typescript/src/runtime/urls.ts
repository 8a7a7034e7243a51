/** Builds URLs from templates and links, so that no value changes their structure. */

import { UsageError } from "./errors.ts";
import { dig, type JsonObject, isNothing } from "./json.ts";
import type { Param, Server } from "./operation.ts";
import { asTexts, pathText, percentEncode } from "./styles.ts";

/** Parameters by name, each with its value. */
export type Given = Map<string, [Param, unknown]>;

export const PLACEHOLDER = /\{([^{}]+)\}/g;
const HOST = /^(\[[\da-fA-F:]+\]|[\w.-]*)(:\d+)?$/;
const HOST_AND_PATH = /^(\[[\da-fA-F:]+\]|[\w.-]*)(:\d+)?(\/[\w.~/-]*)?$/;
const LITERAL = "/:@!$&'()*+,;=%";

/** The HTTP URL that a text leads to from `base`, if it leads to one. */
export function httpUrl(text: string | URL, base?: URL): URL | undefined {
  const url = URL.canParse(text, base) ? new URL(text, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
}

export function absoluteUrl(text: string | URL, what: string, base?: URL): URL {
  const url = httpUrl(text, base);
  if (!url) throw new UsageError(`${what} must be a valid URL that starts with http(s)://.`);
  return url;
}

/** A URL without the parts that may hold credentials. */
export function shown(url: URL): string {
  return url.origin + url.pathname;
}

export function withoutEndSlash(text: string): string {
  return text.replace(/\/+$/, "");
}

/** Undoes percent-encoding, and leaves an escape that is not UTF-8 as it is. */
export function percentDecode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text.replace(/%[0-7][\da-f]/gi, decodeURIComponent);
  }
}

/** A server's URL with its variables filled in. It may be relative. */
export function serverUrl({ url, variables }: Server, values: JsonObject): string {
  return url.replace(PLACEHOLDER, (whole, name: string, at: number) => {
    const variable = variables?.[name];
    if (!variable) throw new UsageError(`The API does not say what ${whole} is. Pass baseUrl.`);
    const value = dig(values, variable.client) ?? variable.default;
    if (isNothing(value)) throw new UsageError(`Pass ${variable.client} or baseUrl to the client.`);
    if (value === variable.default) return String(value);
    const text = serverValue(String(value), url.slice(0, at), url.slice(at + whole.length));
    if (text !== undefined) return text;
    throw new UsageError(`${variable.client} does not fit ${whole} in the URL ${url}.`);
  });
}

function serverValue(text: string, before: string, after: string): string | undefined {
  const endsHost = !after || after.startsWith("/");
  // Azure's {endpoint} is a whole URL.
  if (!before && endsHost) return withoutEndSlash(text);
  if (before.replace(/^.*?\/\//, "").includes("/")) {
    return hasDots(text) ? undefined : percentEncode(text, "/:@,");
  }
  if (!before && /^https?:\/\/[\w.:-]+$/.test(text)) return text;
  return (endsHost ? HOST_AND_PATH : HOST).test(text) ? withoutEndSlash(text) : undefined;
}

function hasDots(text: string): boolean {
  return /(^|[/\\])\.\.?($|[/\\])/.test(percentDecode(text));
}

/** The distinct names of a path template, in order. */
export function placeholders(template: string): string[] {
  return [...new Set(template.split(PLACEHOLDER).filter((_, index) => index % 2))];
}

/** A path template with its values, as an encoded path and perhaps a query. */
export function fillPath(template: string, given: Given): string {
  const pieces = template.split(PLACEHOLDER);
  let inQuery = false;
  const filled = pieces.map((piece, index) => {
    if (index % 2 === 0) {
      inQuery ||= piece.includes("?");
      return percentEncode(piece, `${LITERAL}?`);
    }
    const [param, value] = given.get(piece) ?? [{ location: "path", name: piece }];
    const text = pathValue(inQuery ? { ...param, escape: "all" } : param, value);
    // Inside an OData string literal, an apostrophe is written twice.
    const isQuoted = pieces[index - 1]?.endsWith("'") && pieces[index + 1]?.startsWith("'");
    return isQuoted ? text.replace(/'|%27/g, "$&$&") : text;
  });
  return filled.join("");
}

function pathValue(param: Param, value: unknown): string {
  let texts = isNothing(value) ? "" : asTexts(value, param);
  // An Azure scope is a resource id, which repeats the template's slash.
  if (param.escape === "none" && typeof texts === "string") texts = texts.replace(/^\//, "");
  const text = pathText(param, texts);
  const isEmpty = !Object.values(typeof texts === "string" ? [texts] : Object(texts)).some(Boolean);
  if (
    isEmpty ||
    (typeof texts === "string" && /^\.\.?$/.test(percentDecode(texts))) ||
    /(^|\/)\.{0,2}($|\/)/.test(text) ||
    ((param.escape ?? "all") !== "all" && hasDots(text))
  ) {
    throw new UsageError(
      `The path parameter ${param.name} is empty, or has an empty, '.' or '..' segment, ` +
        "so the request would go to another resource.",
    );
  }
  return text;
}

/** The URL of an encoded path, perhaps with a query, under a base URL's path. */
export function below(base: URL, target: string): URL {
  const [path = "", query = ""] = target.split(/\?(.*)/s);
  const start = path ? `${withoutEndSlash(shown(base))}/${path.replace(/^\//, "")}` : shown(base);
  return withPairs(new URL(start), [...pairsOf(base), ...query.split("&")]);
}

/** Where a link in a body leads. */
export function resolveLink(link: string, base: URL, current: URL): URL | undefined {
  if (/^(\?|\/\/|[a-z][a-z\d+.-]*:)/i.test(link)) return httpUrl(link, current);
  // Some services write such links from the host's root, others from the API's.
  const prefix = withoutEndSlash(base.pathname);
  const isRooted = prefix && (link.startsWith(`${prefix}/`) || link.startsWith(`${prefix}?`));
  return isRooted ? httpUrl(link, base) : below(base, link);
}

/** A query's `name=value` pairs, still encoded, so that they go back as they came. */
export function pairsOf(url: URL): string[] {
  return url.search.slice(1).split("&").filter(Boolean);
}

export function nameOf(pair: string): string {
  return percentDecode(pair.replace(/=.*/s, "").replaceAll("+", " "));
}

export function valueOf(pair: string): string {
  return percentDecode(pair.replace(/^[^=]*=?/, "").replaceAll("+", " "));
}

/** A URL with another query, and with no user, password or fragment. */
export function withPairs(url: URL, pairs: readonly string[]): URL {
  const copy = new URL(shown(url));
  copy.search = pairs.filter(Boolean).join("&");
  return copy;
}

/** Two lists of pairs as one. A name that both have keeps the second's values. */
export function overlaid(under: readonly string[], over: readonly string[]): string[] {
  const names = new Set(over.map(nameOf));
  return [...under.filter((pair) => !names.has(nameOf(pair))), ...over];
}
