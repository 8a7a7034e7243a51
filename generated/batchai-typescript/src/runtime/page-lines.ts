/** Reads a list that comes as one JSON value on each line. */

import { UnexpectedResponseError } from "./errors.ts";
import { dig, isArray, isObject, put } from "./json.ts";
import { isAboutPaging, pageInfo } from "./page-info.ts";
import { areUnique, isError } from "./page-items.ts";
import type { PageRequests } from "./page-requests.ts";
import { NO_WAY, pagingError } from "./pagination.ts";
import { jsonValues } from "./records.ts";
import type { Reply } from "./reply.ts";
import { apiError } from "./responses.ts";

/** The items of a line. It holds a change to an item, a page of items, or one. */
export function itemsOfLine(call: PageRequests, reply: Reply, line: unknown): readonly unknown[] {
  const [change, changed] = [dig(line, "type"), dig(line, "object")];
  let failure = line;
  if (typeof change === "string" && isObject(changed)) {
    // Kubernetes' watch events. A bookmark only says how far the stream has come.
    if (change !== "ERROR") return change === "BOOKMARK" ? [] : [changed];
    failure = changed;
  } else if (isPage(call, line)) {
    const items = dig(line, ...(call.paging.items ?? []));
    return isArray(items) ? items : [];
  } else if (isObject(line) && (areUnique([line]) || !isError(line))) {
    return [line];
  }
  const remark = "The stream of items broke off with this.";
  throw apiError(call.first, reply.withJson(failure), UnexpectedResponseError, remark);
}

/** Whether a line is a whole page, which may leave an empty array out. */
export function isPage({ paging }: PageRequests, line: unknown): boolean {
  const isEmpty = isObject(line) && Object.keys(line).every(isAboutPaging);
  return isEmpty || isArray(dig(line, ...(paging.items ?? [])));
}

/** Throws if a stream that has ended shows that the list goes on. */
export function checkEnd(call: PageRequests, reply: Reply, last: unknown): void {
  const page = reply.withJson(isPage(call, last) ? last : null);
  const { more, link, headerLink, cursor } = pageInfo(call.paging, page, 0, undefined);
  if (more ?? (link || headerLink || cursor)) throw pagingError(call.first, page, NO_WAY);
}

/** A response that has been read, with any lines of it joined into one page. */
export async function asOnePage(call: PageRequests, reply: Reply): Promise<Reply> {
  if (reply.json !== undefined || !/^\s*(\{[^\n]*\}|\[[^\n]*\])\s*\n\s*\S/.test(reply.text)) {
    return reply;
  }
  const lines: unknown[] = [];
  for await (const line of jsonValues(call.first, reply)) lines.push(line);
  const items = lines.flatMap((line) => itemsOfLine(call, reply, line));
  const last = isPage(call, lines.at(-1)) ? lines.at(-1) : undefined;
  return reply.withJson(put(last, call.paging.items ?? [], items));
}
