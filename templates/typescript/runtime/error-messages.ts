/** Finds the code and the message in an error's body. */

import { dig, isArray, isObject } from "./json.ts";

const CODES = "code errorcode error_code __type type error reason".split(" ");
const MESSAGES =
  "message error_description errormessage error_message detail msg description title error reason".split(
    " ",
  );
const LISTS = "errors detail details message errorMessages invalid-params".split(" ");
const FIELDS = ["field", "name", "param"];

/** The service's name for the error and its main explanation. */
export function codeAndMessage(data: unknown): [string | undefined, string | undefined] {
  const places = [
    dig(data, "error"),
    dig(data, "odata.error"),
    dig(data, "properties", "error"),
    // A resource that failed to provision has a `type` and a `description` of its own.
    dig(data, "properties", "provisioningState") ? undefined : data,
    first(dig(data, "errors")),
    // Without a message, it maps fields to their problems.
    typeof dig(data, "errors", "message") === "string" ? dig(data, "errors") : undefined,
    first(data),
  ];
  const code = places.map((place) => member(place, CODES)).find(Boolean);
  const message = places.map((place) => member(place, MESSAGES)).find(Boolean);
  // Slack's `error` is a code; many others' is a sentence.
  return [code === message && code?.includes(" ") ? undefined : code, message];
}

/** One line for each problem that an error lists, such as each invalid field. */
export function details(data: unknown): string[] {
  const lists = [data, dig(data, "error")]
    .flatMap((place) => LISTS.map((name) => dig(place, name)))
    .filter((value) => isArray(value) || isObject(value));
  return [...new Set(lists.flatMap((value) => lines(value, "", 0)))];
}

function lines(value: unknown, field: string, depth: number): string[] {
  if (typeof value === "string" && value) return [field ? `${field}: ${value}` : value];
  if (depth >= 4) return [];
  if (isArray(value)) return value.flatMap((item) => lines(item, field, depth + 1));
  if (!isObject(value)) return [];
  // FastAPI gives the field as a path, under `loc`.
  const path = dig(value, "loc");
  const named = isArray(path) ? path.join(".") : member(value, FIELDS);
  const text = member(value, MESSAGES) ?? member(value, ["code"]);
  if (text) return lines(text, named || field, 0);
  // Rails and ASP.NET map each field to a list of its problems.
  return Object.entries(value).flatMap(([name, item]) => lines(item, name, depth + 1));
}

function first(data: unknown): unknown {
  return isArray(data) ? data[0] : undefined;
}

function member(place: unknown, names: readonly string[]): string | undefined {
  if (!isObject(place)) return undefined;
  const members = new Map(
    Object.entries(place).map(([name, value]) => [name.toLowerCase(), value]),
  );
  return (
    names
      // OData's message is an object with a language and a value.
      .map((name) => dig(members.get(name), "value") || members.get(name))
      .filter((value) => typeof value === "string" || typeof value === "number")
      .map(String)
      .find((text) => text && text !== "about:blank")
  );
}
