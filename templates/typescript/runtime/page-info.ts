/**
 * Reads what a page says about the rest of its list: flags, links, cursors and totals.
 *
 * The spec may declare none of them, so they are also looked for under their usual names.
 * Names are compared in lower case, without punctuation.
 */

import { dig, isArray, isFilled, isNothing, isObject } from "./json.ts";
import type { Paging, Path } from "./operation.ts";
import type { Reply } from "./reply.ts";

type Member = [name: string, value: unknown];

/** The usual names of each thing that a page may say, and of objects that hold them. */
const NAMES = {
  more: /^(has(more|next)(pages?|items|results|records|data)?|(is)?truncated|more(items|results|records)?(available|incollection)?)$/,
  last: /^(is)?last(page)?$/,
  next: /^(odata)?next(page|records|results|continuation|pagination|start(ing)?)?(link|url|uri|href|token|cursor|marker|offset|key|number|id|index|after|batch)?$/,
  cursor:
    /^((after|end)?cursor|continue|continuation(token)?|lastevaluatedkey|pagination(token|key))$/,
  total:
    /^(total(count|items|results|records|elements|entries|size|rows|hits)?|odatacount|count|numfound|nbhits)$/,
  pages: /^((total|num|nb|numberof)?pages|(total)?pagecount|lastpage)$/,
  holder: /^((response)?meta(data)?|pag(es?|ing|ination)|(page|result)?info|links?|cursors?)$/,
};
/** Parameters that take a page number or an offset. */
export const COUNTER = /^(page(number|num|no|index)?|(page)?offset|skip)$/;
const CURSOR_PART = /^(continuation)?next(?!sync).*(id|key|name|token|marker|cursor|params)$/;
const PAGE_NUMBER = /^((current)?page(number|num|no|index)?|number)$/;
const LINK = /<([^>]*)>((?:"(?:[^"\\]|\\.)*"|[^,"<])*)/g;
const LINK_PARAMETER = /;\s*([^\s=;]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^;]*))/g;

/** What one page says. Undefined stands for what it does not say. */
export interface PageInfo {
  more: boolean | undefined;
  /** The next page's link, from the body or from a header other than `Link`. */
  link: string | undefined;
  /** The next page's link, from the `Link` header. */
  headerLink: string | undefined;
  cursor: unknown;
  /** Each part of a cursor that has several: where it goes, and its value. */
  parts: [Path, unknown][];
  /** It names what comes next in an unusual way, such as `nextFileName`. */
  namesNext: boolean;
  /** It has a place for a next link or cursor, and that place is empty. */
  ends: boolean;
  total: number | undefined;
  pages: number | undefined;
  /** The offset or page number that it gives as its own. */
  position: number | undefined;
}

/** A name in lower case, without punctuation. */
export function squashed(name: string): string {
  return name.replace(/[^\p{L}\d]/gu, "").toLowerCase();
}

/** Whether a member of this name describes the page, and is none of its data. */
export function isAboutPaging(name: string): boolean {
  return Object.values(NAMES).some((pattern) => pattern.test(squashed(name)));
}

/** Reads a page of `count` items, which was asked for with the cursor `sent`. */
export function pageInfo(paging: Paging, reply: Reply, count: number, sent: unknown): PageInfo {
  const { json } = reply;
  const members = [...membersOf(json, paging.items ?? [], 3), ...headersOf(reply.headers)];
  const named = (pattern: RegExp) => members.filter(([name]) => pattern.test(name));
  const valuesOf = (pairs: Member[]) => pairs.map(([, value]) => value);
  const at = (path: Path | undefined) => path && dig(json, ...path);
  const relations = linkHeader(reply.headers);
  const own = squashed(paging.send?.at(-1) ?? "");
  const [link, cursor] = nextOf(paging, reply, members, sent);

  // A numbered list may leave its cursor empty although it goes on.
  const isNumbered = paging.style === "offset" || paging.style === "page";
  const hasPlace =
    named(NAMES.next).some(([name]) => !(isNumbered && /token|cursor|mark/.test(name))) ||
    ["prev", "previous", "first", "last"].some((name) => relations.has(name));
  // In a cart, `total` is a sum of money. And `count` is as often the size of this page.
  const totals = (named(/^(currency|subtotal|tax)$/).length ? [] : named(NAMES.total)).filter(
    ([name, value]) => (wholeNumber(value) ?? 0) >= count + Number(name === "count"),
  );
  const positions = members.filter(([n]) =>
    paging.style === "page" ? PAGE_NUMBER.test(n) : n === own,
  );
  return {
    more: moreFlag(at(paging.more), members),
    link,
    headerLink: relations.get("next"),
    cursor: link || paging.parts ? undefined : cursor,
    parts: (paging.parts ?? []).map(([place, [where, ...path]]) => {
      const value = where === "header" ? reply.headers.get(path.join()) : at(path);
      return [place, value === "" ? undefined : (value ?? undefined)];
    }),
    namesNext: valuesOf(named(CURSOR_PART)).some(isFilled),
    ends: hasPlace && !link && cursor === undefined && !relations.has("next"),
    total: wholeNumber(at(paging.total), ...valuesOf(totals)),
    pages: wholeNumber(at(paging.pages), ...valuesOf(named(NAMES.pages))),
    position: wholeNumber(...valuesOf(positions)),
  };
}

/** The next link and the next cursor, where the spec says or else by their names. */
function nextOf(
  { style, send, next, header }: Paging,
  reply: Reply,
  members: Member[],
  sent: unknown,
): [string | undefined, unknown] {
  const isMarked = style === "link" || style === "cursor";
  const parameter = send?.at(-1) ?? "";
  const declared = header
    ? reply.headers.get(header)
    : isMarked && next && dig(reply.json, ...next);
  if (isFilled(declared)) {
    if (style === "link")
      return [typeof declared === "string" ? declared : urlIn(declared), declared];
    const isCursor = /link|url|uri/i.test(parameter) || isObject(declared);
    return [isCursor ? undefined : urlIn(declared), declared];
  }
  const nexts = members.filter(([name]) => NAMES.next.test(name));
  let found = nexts;
  if (isMarked && !next && !header && !nexts.length) {
    // A plain `cursor` may be the next one, or only repeat the one that was sent.
    found = [
      ...members.filter(([name]) => name === squashed(parameter)),
      ...members.filter(([name]) => NAMES.cursor.test(name)),
    ].filter(([, value]) => !isObject(value) && value !== sent);
  }
  const values = found.map(([, value]) => value);
  const texts = nexts.filter(([name]) => /link|url|uri|href/.test(name)).map(([, value]) => value);
  const cursor = values.find(isFilled);
  const inside = isObject(cursor) && Object.hasOwn(cursor, parameter) ? cursor[parameter] : cursor;
  return [[...values.map(urlIn), ...texts].find(isText), inside ?? undefined];
}

/** The members beside the items, and those of objects such as `meta`. */
function membersOf(data: unknown, items: Path, depth: number): Member[] {
  if (!isObject(data)) return [];
  const inside = Object.entries(data).filter(([name]) => items.length !== 1 || name !== items[0]);
  const nested = inside.flatMap(([name, value]): Member[] => {
    if (name === items[0]) return membersOf(value, items.slice(1), depth);
    if (isArray(value) && /links?$/i.test(name)) {
      const links = value.filter((each) => (dig(each, "rel") || dig(each, "relation")) === "next");
      return links.map((each) => ["nextlink", each]);
    }
    return depth > 1 && NAMES.holder.test(squashed(name)) ? membersOf(value, [], depth - 1) : [];
  });
  return [...inside.map(([name, value]): Member => [squashed(name), value]), ...nested];
}

function headersOf(headers: Headers): Member[] {
  const members = [...headers].map(([name, value]): Member => [
    squashed(name).replace(/^x(ms|wp|pagination)?/, ""),
    value,
  ]);
  const range = /^(?!bytes)(?:\w+ )?[\d*-]+\/(\d+)$/.exec(headers.get("content-range") ?? "");
  return range ? [...members, ["total", range[1]]] : members;
}

/** The Link headers by relation. */
function linkHeader(headers: Headers): Map<string, string> {
  const found = new Map<string, string>();
  for (const [, target = "", text = ""] of (headers.get("link") ?? "").matchAll(LINK)) {
    const parts = [...text.matchAll(LINK_PARAMETER)].reverse();
    const parameters = new Map(
      parts.map(([, k = "", quoted, bare]) => [k.toLowerCase(), quoted ?? bare]),
    );
    // A link with an anchor is about another resource (RFC 8288, 3.2).
    if (parameters.get("anchor")) continue;
    for (const relation of parameters.get("rel")?.toLowerCase().split(/\s+/) ?? []) {
      if (!found.has(relation)) found.set(relation, target.trim());
    }
  }
  return found;
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value !== "";
}

/** The URL that a value is, or that a link object holds. */
function urlIn(value: unknown): string | undefined {
  if (isObject(value)) return ["href", "url", "uri", "link"].map((n) => dig(value, n)).find(isText);
  return isText(value) && /^(https?:\/\/|\?\S+=|\/[\w/.~%-]*\?)/.test(value) ? value : undefined;
}

function moreFlag(declared: unknown, members: Member[]): boolean | undefined {
  if (!isNothing(declared)) return isFilled(declared) && !/^(false|0)$/i.test(String(declared));
  for (const [pattern, goesOn] of [
    [NAMES.more, "true"],
    [NAMES.last, "false"],
  ] as const) {
    for (const [name, value] of members.filter(([each]) => pattern.test(each))) {
      const text = typeof value === "object" ? "" : String(value).toLowerCase();
      // `truncated: false` may be about something else than the list.
      if (text === "true" || (text === "false" && name !== "truncated")) return text === goesOn;
    }
  }
  return undefined;
}

/** The first value that is a whole number, or the text of one. */
export function wholeNumber(...values: unknown[]): number | undefined {
  const found = values.find((value) => typeof value !== "object" && /^\d+$/.test(String(value)));
  return found === undefined ? undefined : Number(found);
}
