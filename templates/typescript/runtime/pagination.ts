/**
 * Decides after each page whether a list goes on, and how.
 *
 * The spec's word on paging is a starting point, and the answer has the last word. A list
 * that shows more than can be fetched throws.
 */

import { type ApiError, UnexpectedResponseError } from "./errors.ts";
import { dig, isFilled, isNothing, jsonText } from "./json.ts";
import type { Paging, Path } from "./operation.ts";
import { COUNTER, type PageInfo, pageInfo, squashed, wholeNumber } from "./page-info.ts";
import { areUnique, isError, itemsIn, keysOf } from "./page-items.ts";
import type { PageRequests } from "./page-requests.ts";
import type { Reply } from "./reply.ts";
import type { Outgoing } from "./request.ts";
import { apiError } from "./responses.ts";

export const NO_WAY = "There are more items, but no way to them.";
const REPEATED = "The next page is one that was already read.";

/** The error for a list that cannot be finished. It names the setting to change. */
export function pagingError(first: Outgoing, reply: Reply, cause: string): ApiError {
  const { method, path } = first.operation;
  const remark =
    `${cause} If the list is paged in another way, or not at all, say so under ` +
    `\`operations: ${method} ${path}: paging\` in fluentgen.yaml.`;
  return apiError(first, reply, UnexpectedResponseError, remark);
}

function markOf(value: unknown): string {
  return typeof value === "object" ? jsonText(value) : String(value);
}

/** One pass over a list. Call `read` and `nextRequest` in turn. */
export class PageReader {
  readonly #requests: PageRequests;
  readonly #paging: Paging;
  readonly #deletes: boolean;
  readonly #isNumbered: boolean;
  /** The cursor, offset or page number that the call gave. */
  readonly #given: unknown;
  /** The same, of the latest request. */
  #sent: unknown;
  readonly #seen: Set<string>;
  #reply: Reply;
  #items: readonly unknown[] = [];
  #longest = 0;
  #itemCount = 0;
  #pageCount = 0;
  #total = 0;
  /** An earlier page gave a link or a cursor, so a page with none is the last. */
  #led = false;
  /** The page before showed that there is more. */
  #promised = false;
  /** The latest page has a flag that says so. */
  #flagged = false;
  #repeats = false;
  /** The latest two pages were empty. */
  #stalls = false;

  constructor(requests: PageRequests, first: Reply) {
    this.#requests = requests;
    this.#paging = requests.paging;
    this.#reply = first;
    this.#deletes = requests.first.method === "DELETE";
    this.#isNumbered = this.#paging.style === "offset" || this.#paging.style === "page";
    this.#sent = this.#given = requests.given(this.#paging.send);
    this.#seen = new Set([requests.first.url.href, markOf(this.#given)]);
  }

  /** The items of a page; undefined if it only repeats the page before. */
  read(reply: Reply): readonly unknown[] | undefined {
    this.#reply = reply;
    const isBroken = reply.json === undefined && reply.text.trim() !== "";
    let items = isBroken ? undefined : itemsIn(this.#paging, reply.json);
    if (this.#deletes && !(this.#pageCount && (isBroken || isError(reply.json)))) {
      // The answer to a delete need not list what went.
      items ??= [];
    } else if (isNothing(reply.json) && this.#promised && reply.status !== 204) {
      items = undefined;
    }
    if (!items) throw this.#error("The response holds no list.");
    const earlier = this.#items;
    this.#items = items;
    this.#repeats = this.#isRepeat(earlier, items);
    if (this.#repeats) return undefined;
    this.#stalls = this.#pageCount > 0 && !earlier.length && !items.length;
    if (!this.#pageCount) this.#countSkipped(items.length);
    this.#longest = Math.max(this.#longest, items.length);
    this.#itemCount += items.length;
    this.#pageCount += 1;
    return items;
  }

  /** The request for the next page, or undefined after the last. */
  nextRequest(): Outgoing | undefined {
    const { style } = this.#paging;
    if (this.#repeats) return style === "page" && this.#sent === 1 ? this.#at(2) : undefined;
    const info = pageInfo(this.#paging, this.#reply, this.#items.length, this.#sent);
    if (style === "single" || info.more === false) return undefined;
    this.#flagged = info.more === true;
    const text = info.link || info.headerLink;
    const link = text ? this.#requests.byLink(this.#reply, text, !info.link) : undefined;
    const countsMore = this.#countsMore(info);
    this.#promised = Boolean(info.more || link || info.cursor || countsMore);
    return this.#isNumbered
      ? this.#nextNumbered(info, link, countsMore)
      : this.#nextMarked(info, link, countsMore);
  }

  /** Counts what lies before the offset or page that the call gave, at the least. */
  #countSkipped(size: number): void {
    const given = wholeNumber(this.#given);
    if (!this.#isNumbered || given === undefined) return;
    if (this.#paging.style === "offset") {
      this.#itemCount = Math.max(given - (this.#paging.first ?? 0), 0);
    } else {
      this.#pageCount = Math.max(given - 1, 0);
      this.#itemCount = this.#pageCount * size;
    }
  }

  /** Whether a page is the one before again. Throws if that hides the rest. */
  #isRepeat(earlier: readonly unknown[], items: readonly unknown[]): boolean {
    const { style, size } = this.#paging;
    const isUnled = this.#isNumbered || style === "last_item" || this.#deletes;
    if (this.#led || !isUnled || !earlier.length || !items.length) return false;
    const [before, now] = [keysOf(earlier), keysOf(items)];
    const isSame = before.join() === now.join();
    // Pages count from 1, so the first request had this page already.
    if (style === "page" && this.#sent === 1) {
      return areUnique(items) ? now.includes(before[0] ?? "") : isSame;
    }
    if (!isSame) {
      if (style === "last_item" && before.some((key) => now.includes(key)))
        throw this.#error(REPEATED);
      return false;
    }
    // The service ignores the position, or holds it to its last page.
    const isShort = items.length < this.#longest;
    const isCut = this.#pageCount === 1 && wholeNumber(this.#requests.given(size)) === items.length;
    if (this.#promised || isCut || !(isShort || areUnique(items))) throw this.#error(REPEATED);
    return true;
  }

  /** What the totals say: more, no more, or nothing. */
  #countsMore({ total, pages }: PageInfo): boolean | undefined {
    const says: boolean[] = [];
    this.#total = Math.max(this.#total, total ?? 0);
    // A total that was passed is an estimate, or counts something else.
    if (total !== undefined && this.#total >= this.#itemCount) {
      says.push(this.#total > this.#itemCount && this.#items.length > 0);
    }
    if (pages !== undefined && this.#paging.style !== "offset") says.push(pages > this.#pageCount);
    return says.length && !this.#deletes ? says.includes(true) : undefined;
  }

  #nextNumbered(info: PageInfo, link?: Outgoing, countsMore?: boolean): Outgoing | undefined {
    const { style, first = 0, send } = this.#paging;
    const isOffset = style === "offset";
    const isEmpty = !this.#items.length;
    // The page may know better than the spec where counting starts. A page too early is seen
    // as a repeat.
    const start = info.position === Number(isOffset) ? info.position : first;
    const next = (wholeNumber(this.#sent) ?? start) + (isOffset ? this.#items.length : 1);
    this.#sent = next;
    if (link && this.#isTrusted(link)) return this.#follow(link, info);
    const linked = wholeNumber(link?.url.searchParams.get(send?.at(-1) ?? ""));
    if (link && linked !== undefined) {
      this.#led = true;
      return this.#once(link.url, this.#at(linked));
    }
    const saidLast = info.ends || countsMore === false || isEmpty;
    if (!link && !info.more && (this.#led || (saidLast && !this.#promised))) return undefined;
    if (isEmpty && (isOffset || (this.#stalls && !countsMore))) throw this.#error(NO_WAY);
    return this.#at(next);
  }

  /** For lists that go on by a link, a cursor or the last item. */
  #nextMarked(info: PageInfo, link?: Outgoing, countsMore?: boolean): Outgoing | undefined {
    const { style, send, next, header } = this.#paging;
    const hasItems = this.#items.length > 0;
    const isDeclared = style !== "last_item" && Boolean(next || header);
    const saidLast = !info.more && (isDeclared || this.#led || info.ends);
    if (info.parts.some(([, value]) => isFilled(value))) {
      this.#led = true;
      return this.#once(info.parts, this.#requests.withValues(...info.parts));
    }
    if (info.cursor !== undefined && send) {
      this.#led = true;
      // Some services count on for ever, past their last item.
      const counts =
        COUNTER.test(squashed(send.at(-1) ?? "")) && wholeNumber(info.cursor) !== undefined;
      return counts && !hasItems && !info.more ? undefined : this.#after(send, info.cursor);
    }
    const canGoOn = style === "last_item" && hasItems;
    if (link && (this.#isTrusted(link) || !canGoOn)) return this.#follow(link, info);
    if (canGoOn && send && (info.more || !(saidLast || countsMore === false))) {
      const backwards = this.#requests.backwards();
      const key = dig(this.#items.at(backwards ? 0 : -1), ...(next ?? []));
      if (isNothing(key)) throw this.#error("The last item has no id to continue from.");
      return this.#after(backwards ?? send, key);
    }
    if (this.#deletes && info.more && hasItems) return this.#requests.first;
    const isShort =
      (info.namesNext && countsMore !== false) || (countsMore && isNothing(this.#given));
    if (info.more || info.cursor || (isShort && !saidLast)) throw this.#error(NO_WAY);
    return undefined;
  }

  /** Gitea's links name its configured host, which need not be the client's. */
  #isTrusted({ settings, url }: Outgoing): boolean {
    return settings.trusts(url, this.#requests.first.home);
  }

  #at(position: number): Outgoing {
    this.#sent = position;
    return this.#requests.withValues([this.#paging.send ?? [], position]);
  }

  #after(place: Path, cursor: unknown): Outgoing | undefined {
    this.#sent = cursor;
    return this.#once(cursor, this.#requests.withValues([place, cursor]));
  }

  #follow(link: Outgoing, info: PageInfo): Outgoing | undefined {
    if (this.#deletes && link.method !== "DELETE") throw this.#error(NO_WAY);
    this.#led = true;
    return this.#once((this.#paging.operation && info.link) || link.url, link);
  }

  /** `request`, unless its link or cursor has been used before. */
  #once(marker: unknown, request: Outgoing): Outgoing | undefined {
    const mark = marker instanceof URL ? marker.href : markOf(marker);
    if (!this.#seen.has(mark)) {
      this.#seen.add(mark);
      return request;
    }
    if (this.#items.length || this.#flagged) throw this.#error(REPEATED);
    // A feed that has nothing new hands back the cursor that it was sent.
    return undefined;
  }

  #error(cause: string): ApiError {
    return pagingError(this.#requests.first, this.#reply, cause);
  }
}
