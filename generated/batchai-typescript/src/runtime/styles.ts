/** Writes parameter values in OpenAPI's styles. */

import { UsageError } from "./errors.ts";
import { filterEntries, isArray, isNothing, isObject, jsonText, mapValues } from "./json.ts";
import { isJson } from "./media.ts";
import type { Param } from "./operation.ts";

type Escape = (text: string) => string;
type Pair<T = string> = [name: string, value: T];

const DELIMITERS: Record<string, string> = {
  spaceDelimited: " ",
  pipeDelimited: "|",
  tabDelimited: "\t",
};
// Even where reserved characters are allowed, those that would end the value are not.
const SPARED_IN_PATH = {
  all: "",
  slashes: "/",
  reserved: "/:@!$&'()*+,;=%",
  none: "/:@!$&'()*+,;=%",
};
const SPARED_IN_QUERY = {
  all: "",
  slashes: "/",
  reserved: "/:@!$'()*,;=?[]%",
  none: "/:@!$&'()*+,;=?[]%",
};

/** Percent-encodes. A spared `%` survives only where it starts an escape. */
export function percentEncode(text: string, spared = ""): string {
  if (/\p{Surrogate}/u.test(text)) throw new UsageError("A value holds half a character.");
  const escaped = text.replace(/[^\w.~-]/gu, (character) => {
    if (spared.includes(character)) return character;
    const code = character.charCodeAt(0).toString(16).toUpperCase();
    return "!'()*".includes(character) ? `%${code}` : encodeURIComponent(character);
  });
  return escaped.replace(/%(?![\da-f]{2})/gi, "%25");
}

/** A value as text, or as lists and objects of text. Null members are left out. */
export function asTexts(value: unknown, param: Param): unknown {
  if (param.mediaType && (isJson(param.mediaType) || typeof value !== "string")) {
    return jsonText(value);
  }
  const texts = textsOf(value, param);
  if (!param.itemStyle || !isArray(texts)) return texts;
  const delimiter = DELIMITERS[param.itemStyle] ?? ",";
  return texts.map((item) => joined(item, String, delimiter, false));
}

function textsOf(value: unknown, param: Param): unknown {
  if (typeof value === "string") return value;
  if (isNothing(value)) return "";
  if (isArray(value)) return value.map((item) => textsOf(item, param));
  if (isObject(value)) {
    const given = filterEntries(value, (_, item) => !isNothing(item));
    return mapValues(given, (item) => textsOf(item, param));
  }
  if (value instanceof Date) return dateText(value, param);
  const json = jsonText(value);
  // A URL, among others, writes itself as a string.
  return json.startsWith('"') ? JSON.parse(json) : json;
}

function dateText(date: Date, { format, name }: Param): string {
  if (Number.isNaN(date.getTime())) throw new UsageError(`${name} is not a valid date.`);
  if (format === "unixtime") return String(Math.floor(date.getTime() / 1000));
  if (format === "date-time-rfc1123") return date.toUTCString();
  return format === "date" ? date.toISOString().slice(0, 10) : date.toISOString();
}

/** No style but `deepObject` says how to nest, so inner structures are JSON. */
function flat(value: unknown): string {
  return typeof value === "string" ? value : jsonText(value);
}

function joined(value: unknown, escape: Escape, delimiter: string, explode: boolean): string {
  if (isObject(value)) {
    const between = explode ? "=" : delimiter;
    const pairs = Object.entries(value).map(([k, v]) => escape(k) + between + escape(flat(v)));
    return pairs.join(delimiter);
  }
  return (isArray(value) ? value : [value]).map((item) => escape(flat(item))).join(delimiter);
}

/** `deepObject`, nested the way Stripe, Rails and PHP read it. */
export function bracketed(name: string, value: unknown): Pair<unknown>[] {
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, item]) => bracketed(`${name}[${key}]`, item));
  }
  if (!isArray(value)) return [[name, value]];
  const stem = name.replace(/\[\]$/, "");
  const isNested = value.some((item) => isObject(item) || isArray(item));
  return value.flatMap((item, index) => bracketed(`${stem}[${isNested ? index : ""}]`, item));
}

function exploded(name: string, value: unknown): Pair<unknown>[] {
  if (!isObject(value)) return (isArray(value) ? value : [value]).map((item) => [name, item]);
  return Object.entries(value).flatMap(([k, v]) => (isObject(v) ? bracketed : exploded)(k, v));
}

/** The names and escaped values that the result of `asTexts` is sent as. */
export function namedTexts(param: Param, texts: unknown, escape: Escape = String): Pair[] {
  const style = param.style ?? "form";
  const explode = param.explode ?? (style === "form" || style === "cookie");
  if (style !== "deepObject" && !explode) {
    const delimiter = DELIMITERS[style];
    return [[param.name, joined(texts, escape, delimiter ? escape(delimiter) : ",", false)]];
  }
  const spread = style === "deepObject" ? bracketed : exploded;
  return spread(param.name, texts).map(([name, text]) => [name, escape(flat(text))]);
}

/** Encoded `name=value` pairs, for a query or a form. */
export function queryPairs(param: Param, value: unknown): string[] {
  const escape = (text: string) => percentEncode(text, SPARED_IN_QUERY[param.escape ?? "all"]);
  const pairs = namedTexts(param, asTexts(value, param), escape);
  return pairs.map(([name, text]) => `${percentEncode(name, "$")}=${text}`);
}

/** What stands for `{name}` in a path, given the result of `asTexts`. */
export function pathText(param: Param, texts: unknown): string {
  const escape = (text: string) => percentEncode(text, SPARED_IN_PATH[param.escape ?? "all"]);
  const explode = param.explode ?? false;
  if (param.style === "label") return `.${joined(texts, escape, explode ? "." : ",", explode)}`;
  if (param.style === "matrix") {
    return namedTexts({ ...param, style: "form", explode }, texts, escape)
      .map(([name, text]) => `;${percentEncode(name)}${text && "="}${text}`)
      .join("");
  }
  return joined(texts, escape, percentEncode(DELIMITERS[param.style ?? ""] ?? ",", ","), explode);
}

export function headerText(param: Param, value: unknown): string {
  const texts = asTexts(value, param);
  const text = joined(texts, String, DELIMITERS[param.style ?? ""] ?? ",", param.explode ?? false);
  if (!isJson(param.mediaType ?? "")) return text;
  // Servers read headers as ASCII or Latin-1, and JSON has escapes for the rest.
  return text.replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** `name=value` pairs. The `cookie` style sends values without escaping them. */
export function cookiePairs(param: Param, value: unknown): string[] {
  const escape = param.style === "cookie" ? wholeCookie : (text: string) => percentEncode(text);
  const pairs = namedTexts(param, asTexts(value, param), escape);
  return pairs.map(([name, text]) => `${percentEncode(name, "!#$&'*+^`|[]:")}=${text}`);
}

function wholeCookie(text: string): string {
  if (!text.includes(";")) return text;
  throw new UsageError("A cookie's value cannot hold ';'. Percent-encode it first.");
}

/** A header's value, once it is sure to be sent as one header. */
export function checkedHeader(name: string, value: string): string {
  if (!/^[!#$%&'*+.^`|~\w-]+$/.test(name)) {
    throw new UsageError(`${JSON.stringify(name)} is not a valid header name.`);
  }
  if (/[\0-\x08\n-\x1f\x7f]|\p{Surrogate}/u.test(value)) {
    // The value stays out of the message: it is often a token read from a file.
    throw new UsageError(`The value of the header ${name} holds a control character.`);
  }
  return value.replace(/^[ \t]+|[ \t]+$/g, "");
}
