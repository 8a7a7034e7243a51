/** Finds the items in a page, and tells an empty page from an answer that is no page. */

import { dig, isArray, isFilled, isNothing, isObject, type JsonObject, jsonText } from "./json.ts";
import type { Paging, Path } from "./operation.ts";
import { isAboutPaging, squashed } from "./page-info.ts";

const ERRORS = /^(errors?|err(or)?(code|message|msg)|fault|exception)$/;
const NO_PAGE = /^(message|msg|detail|id|name)$/;
const NOTES = /^(errors|warnings|links|included)$/;
const ENVELOPE =
  /^(kind|object|apiversion|etag|ur[il]|href|self|ok|success|errors?|messages|warnings|included|limit|offset|start|end|size|incompleteresults|requestid)$|total|count|page|next|prev|cursor|token|odata/;
const IDS = ["id", "_id", "Id", "ID", "uuid", "gid", "sid"];

/** The items of a page, or undefined if `data` is an error or has another shape. */
export function itemsIn(paging: Paging, data: unknown): readonly unknown[] | undefined {
  let holder: JsonObject | undefined;
  let value = data;
  let name = "";
  for (const each of itemsPath(paging, data)) {
    // A service may send the bare array where the spec wraps it.
    if (isObject(value)) [holder, name, value] = [value, each, dig(value, each)];
  }
  if (isArray(value) && value.length) return value;
  if (isError(data) || !(isNothing(value) || isArray(value))) return undefined;
  if (!holder || Object.hasOwn(holder, name)) return [];
  // Many services leave an empty array out. What is left must belong to a page.
  const others = Object.entries(holder).filter(([each]) => !belongs(paging, each));
  const isForeign = others.some(
    ([each, item]) => isFilled(item) && (typeof item === "object" || NO_PAGE.test(squashed(each))),
  );
  return isForeign || (others.length && others.length === Object.keys(holder).length)
    ? undefined
    : [];
}

/** Where the items are. `*` stands for the one array that the page has. */
export function itemsPath({ items = [] }: Paging, data: unknown): Path {
  if (items.join() !== "*" || !isObject(data)) return items;
  const arrays = Object.keys(data).filter((n) => isArray(data[n]) && !NOTES.test(squashed(n)));
  const full = arrays.filter((name) => isFilled(data[name]));
  const names = full.length ? full : arrays.slice(0, 1);
  return names.length === 1 ? names : items;
}

function belongs({ beside = [] }: Paging, name: string): boolean {
  return beside.includes(name) || isAboutPaging(name) || ENVELOPE.test(squashed(name));
}

/** Whether a body reports a failure, in one of the usual ways. */
export function isError(data: unknown): boolean {
  return Object.entries(isObject(data) ? data : {}).some(([key, value]) => {
    const name = squashed(key);
    const text = typeof value === "object" ? "" : String(value).toLowerCase();
    return (
      (ERRORS.test(name) && isFilled(value) && !["0", "ok", "success"].includes(text)) ||
      (/^(ok|success)$/.test(name) && value === false) ||
      (/^(status|code|statuscode|result)$/.test(name) &&
        /^(error|fail(ed|ure)?|[45]\d\d)$/.test(text))
    );
  });
}

/** A text for each item to compare it by: its id, or else all of it. */
export function keysOf(items: readonly unknown[]): string[] {
  return items.map((item) => jsonText(IDS.map((name) => dig(item, name)).find(isFilled) ?? item));
}

/** Whether these are things that a list holds once, unlike measurements. */
export function areUnique(items: readonly unknown[]): boolean {
  const isIdentifying = (name: string) => /(id|name|key|slug|ur[il])$/.test(squashed(name));
  const isNamed = (item: unknown) =>
    typeof item === "string" || (isObject(item) && Object.keys(item).some(isIdentifying));
  return new Set(keysOf(items)).size === items.length && items.every(isNamed);
}
