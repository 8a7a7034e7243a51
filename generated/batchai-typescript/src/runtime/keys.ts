/** Finds the key of a resource that came from a list or a POST, in its own data. */

import { dig, isNothing, type JsonObject } from "./json.ts";
import type { Path } from "./operation.ts";
import { escaped } from "./redaction.ts";
import { percentDecode, PLACEHOLDER, withoutEndSlash } from "./urls.ts";

/** Where an item's key is, and its parents' keys. */
export interface KeyFinder {
  template: string;
  /** The classes of the references from the client down to the item, and their keys' lengths. */
  route: () => readonly (readonly [new (parent: object, ...key: unknown[]) => object, number])[];
  /** The field that holds each key value, where one is known. */
  fields: readonly (Path | null)[];
  /** Fields that may hold a link which ends with the template. */
  links?: readonly Path[];
  /** The client option of each path value that is no key. */
  client?: Readonly<Record<string, string>>;
  /** Path values that may have several segments. */
  slashed?: readonly string[];
  /** The fields of the item's own key go before any link. */
  configured?: boolean;
}

/** The number of values in an item's own key. */
export function ownLength(finder: KeyFinder): number {
  return finder.route().at(-1)?.[1] ?? 0;
}

/** Every key value from the client down; undefined where it is not known. */
export function keyValues(
  finder: KeyFinder,
  data: unknown,
  settings: JsonObject,
  location?: string,
): unknown[] {
  const values = finder.fields.map((path) => {
    const value = path && dig(data, ...path);
    return ["string", "number", "bigint"].includes(typeof value) && value !== ""
      ? value
      : undefined;
  });
  const keys = linkedKeys(finder, data, settings, location);
  if (!keys) return values;
  const firstOwn = values.length - ownLength(finder);
  return values.map((value, index) => {
    // The same names in another subscription are another resource.
    if (!keys.length) return undefined;
    // A field that agrees with the link has the key's proper type.
    const agrees = value !== undefined && String(value) === keys[index];
    return agrees || (finder.configured && index >= firstOwn) ? value : keys[index];
  });
}

/** The key values in an item's link, if it has one; empty if it is another client's. */
export function linkedKeys(
  { template, links = [], client = {}, slashed = [] }: KeyFinder,
  data: unknown,
  settings: JsonObject,
  location?: string,
): string[] | undefined {
  const pieces = template.split(PLACEHOLDER);
  const names = pieces.filter((_, index) => index % 2);
  const parts = pieces.map((piece, index) => {
    return index % 2 ? (slashed.includes(piece) ? "(.+)" : "([^/]+)") : escaped(piece);
  });
  const pattern = new RegExp(`${parts.join("")}(?:\\.json)?$`, "i");
  for (const link of [...links.map((path) => dig(data, ...path)), location]) {
    const found =
      typeof link === "string" && pattern.exec(withoutEndSlash(link.replace(/[?#].*/s, "")));
    if (!found) continue;
    const values = new Map(
      names.map((name, index) => [name, percentDecode(found[index + 1] ?? "")]),
    );
    const isOurs = Object.entries(client).every(([name, option]) => {
      return isNothing(settings[option]) || isSameKey(values.get(name), settings[option]);
    });
    return isOurs
      ? [...values].filter(([name]) => !Object.hasOwn(client, name)).map(([, v]) => v)
      : [];
  }
  return undefined;
}

/** The template, filled in. */
export function pathOf(finder: KeyFinder, keys: readonly unknown[], settings: JsonObject): string {
  const remaining = [...keys];
  return finder.template.replace(PLACEHOLDER, (_, name: string) => {
    const option = dig<string | undefined>(finder.client, name);
    return String(option ? settings[option] : remaining.shift());
  });
}

/** Services change the letter case of names in the links that they give. */
export function isSameKey(one: unknown, other: unknown): boolean {
  return String(one).toLowerCase() === String(other).toLowerCase();
}
