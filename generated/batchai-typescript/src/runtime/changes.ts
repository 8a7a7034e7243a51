/** What an update builder hands to the session: the values set, and how they were set. */

import { SdkError } from "./errors.ts";
import { dig, filterEntries, isArray, isNothing, isObject, mapValues } from "./json.ts";
import type { JsonObject } from "./json.ts";
import type { Path } from "./operation.ts";

/** What a setter did at a place: gave its value, opened its object, or added to its map or list. */
export type Action = "set" | "define" | "put" | "append";

/** The JSON Pointer that names and indexes make. */
export function pointer(...names: readonly (string | number)[]): string {
  return names.map((n) => `/${String(n).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}

export function isWithin(at: string, outer: string): boolean {
  return `${at}/`.startsWith(`${outer}/`);
}

/** JSON data without the member at a path. */
export function without<T>(data: T, [name = "", ...rest]: Path): T {
  if (!isObject(data) || !Object.hasOwn(data, name)) return data;
  if (rest.length) return { ...data, [name]: without(data[name], rest) };
  return filterEntries(data, (each) => each !== name) as T;
}

/** The changes of one update. Places are JSON Pointers into `data`. */
export class Changes {
  readonly [Symbol.toStringTag] = "Changes";
  /** The builder's model: what was set, with any constants and defaults. */
  readonly data: JsonObject;
  readonly actions: readonly (readonly [string, Action])[];
  /** Where `data` has a default, which must not take the place of a real value. */
  readonly defaults: readonly string[];
  /** The resource that the update started from; none for a reference. */
  readonly resource: { inner: unknown } | undefined;

  constructor(parts: Pick<Changes, "data" | "actions" | "defaults" | "resource">) {
    this.data = parts.data;
    this.actions = parts.actions;
    this.defaults = parts.defaults;
    this.resource = parts.resource;
  }

  did(action: Action, at: string): boolean {
    return this.actions.some(([place, did]) => place === at && did === action);
  }

  /** Whether a setter gave all of a place, or of something that holds it. */
  gives(at: string): boolean {
    return this.actions.some(([place, did]) => did === "set" && isWithin(at, place));
  }

  /** Whether anything, or one of `actions`, was done at a place or inside it. */
  touches(at: string, ...actions: Action[]): boolean {
    return this.actions.some(
      ([place, did]) => isWithin(place, at) && (!actions.length || actions.includes(did)),
    );
  }

  /** `old` after the changes at a place, where `data` holds `value`. */
  applied(old: unknown, value: unknown, at = ""): unknown {
    if (this.did("set", at)) return value;
    if (this.did("append", at)) {
      if (isArray(old)) return old.concat(value);
      if (isNothing(old)) return value;
      throw new SdkError(
        `The service gave no list at ${at}, so there is none to add to. Nothing was changed.`,
      );
    }
    if (isObject(value) && isObject(old)) {
      const changed = mapValues(value, (item, n) =>
        this.applied(dig(old, n), item, at + pointer(n)),
      );
      return { ...old, ...changed };
    }
    return old === undefined || this.touches(at) ? value : old;
  }
}
