/** JSON whose numbers keep their digits, and whose keys are only ever data. */

import { SdkError, UsageError } from "./errors.ts";

export type JsonObject = Record<string, unknown>;

/** The parts of ES2026's JSON that keep a number's text. */
const exactJson = JSON as {
  parse(
    text: string,
    reviver: (key: string, value: unknown, context?: { source?: string }) => unknown,
  ): unknown;
  rawJSON?(text: string): unknown;
  isRawJSON?(value: unknown): boolean;
};
const TOO_OLD = "This JavaScript engine is too old to keep the digits of a long number.";

/** Whether a value is a JSON object, and not a list, a date, bytes or a stream. */
export function isObject(value: unknown): value is JsonObject {
  return (
    Object.prototype.toString.call(value) === "[object Object]" &&
    !exactJson.isRawJSON?.(value) &&
    !(Symbol.asyncIterator in (value as object))
  );
}

export function isArray(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isNothing(value: unknown): value is null | undefined {
  return value === null || value === undefined;
}

/** Whether a value says something: it is not null, false, zero or empty. */
export function isFilled(value: unknown): boolean {
  return isArray(value) || isObject(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** The member that some names lead to, or undefined. */
export function dig<T = unknown>(data: unknown, ...names: readonly string[]): T {
  for (const name of names) {
    data = isObject(data) && Object.hasOwn(data, name) ? data[name] : undefined;
  }
  return data as T;
}

/** A copy of `data` with `value` where `names` lead. */
export function put(data: unknown, names: readonly string[], value: unknown): unknown {
  const [name, ...rest] = names;
  if (name === undefined) return value;
  return { ...(isObject(data) ? data : {}), [name]: put(dig(data, name), rest, value) };
}

export function mapValues<T>(
  data: JsonObject,
  change: (value: unknown, name: string) => T,
): Record<string, T> {
  return Object.fromEntries(Object.entries(data).map(([k, v]) => [k, change(v, k)]));
}

export function filterEntries<T>(
  data: Readonly<Record<string, T>> | undefined,
  keep: (name: string, value: T) => boolean,
): Record<string, T> {
  return Object.fromEntries(Object.entries(data ?? {}).filter(([k, v]) => keep(k, v)));
}

/** A deep copy made of plain objects and lists, without undefined members. Files are shared. */
export function copyOf(value: unknown): unknown {
  if (isArray(value)) return value.map(copyOf);
  if (!isObject(value)) return value;
  if (typeof value["toJSON"] === "function") return copyOf(value["toJSON"]());
  return mapValues(
    filterEntries(value, (_, item) => item !== undefined),
    copyOf,
  );
}

/**
 * JSON text as data, or undefined if it is not JSON.
 *
 * An integer that a number cannot hold is a bigint. With `exact`, for data that is only
 * written back, every number keeps its text.
 */
export function parseJson(text: string, exact = false): unknown {
  try {
    if (!exact && !/\d{16}/.test(text)) return JSON.parse(text);
    return exactJson.parse(text, (_, value, context) => {
      if (typeof value !== "number") return value;
      const isLong = Math.abs(value) > Number.MAX_SAFE_INTEGER;
      if (context?.source === undefined) {
        if (isLong) throw new SdkError(TOO_OLD);
        return value;
      }
      if (isLong && /^-?\d+$/.test(context.source)) return BigInt(context.source);
      return exact && context.source !== String(value) ? rawNumber(context.source) : value;
    });
  } catch (error) {
    if (error instanceof SdkError) throw error;
    return undefined;
  }
}

function rawNumber(text: string): unknown {
  if (!exactJson.rawJSON) throw new SdkError(TOO_OLD);
  return exactJson.rawJSON(text);
}

/** Compact JSON. Members named in `first` lead their object. */
export function jsonText(data: unknown, first: readonly string[] = []): string {
  return JSON.stringify(data, function (this: JsonObject, key: string, value: unknown) {
    if (typeof value === "bigint") return rawNumber(String(value));
    // A Buffer has made itself an object by now.
    if (this[key] instanceof Uint8Array) {
      throw new UsageError("JSON cannot hold bytes. Pass them as text, such as base64.");
    }
    if (isObject(value)) {
      const leading = first.filter((name) => Object.hasOwn(value, name));
      return leading.length
        ? { ...Object.fromEntries(leading.map((n) => [n, 0])), ...value }
        : value;
    }
    if (!isWritable(value) || (value === null && this[key] instanceof Date)) {
      const kind = typeof value === "number" ? value : Object(this[key]).constructor?.name;
      throw new UsageError(`The value cannot be written as JSON: it holds ${kind}.`);
    }
    return value;
  });
}

/** `JSON.stringify` would write NaN as null, and a Map or a Blob as an empty object. */
function isWritable(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  const isPlain = ["string", "boolean"].includes(typeof value) || isNothing(value);
  return isPlain || isArray(value) || Boolean(exactJson.isRawJSON?.(value));
}
