/** Fetches a list: page by page or as a stream, and sees a bulk delete through. */

import { send } from "./exchange.ts";
import { isNothing, put } from "./json.ts";
import { itemsPath } from "./page-items.ts";
import { asOnePage, checkEnd, isPage, itemsOfLine } from "./page-lines.ts";
import type { PageRequests } from "./page-requests.ts";
import type { Page } from "./pager.ts";
import { PageReader } from "./pagination.ts";
import { settle } from "./pending.ts";
import { jsonValues } from "./records.ts";
import type { Reply } from "./reply.ts";
import type { Outgoing } from "./request.ts";
import { Tracker } from "./tracking.ts";

type Pages = AsyncGenerator<Page<unknown>, void>;

/** The pages of a list, each fetched when it is asked for. */
export async function* pages(call: PageRequests): Pages {
  const { first } = call;
  if (/^(true|1)$/i.test(String(call.given(call.paging.stream)))) return yield* streamedPages(call);
  const reply = first.operation.polling
    ? await new Tracker(first, await send(first)).wait()
    : await fetchPage(first);
  const reader = new PageReader(call, reply);
  yield* pagesIn(call, reader, reply);
  yield* laterPages(call, reader);
}

async function* streamedPages(call: PageRequests): Pages {
  const reply = await send({ ...call.first, stream: true });
  let count = 0;
  let line: unknown;
  for await (line of jsonValues(call.first, reply)) {
    count += 1;
    yield pageOf(itemsOfLine(call, reply, line), line, reply);
  }
  if (count !== 1 || !isPage(call, line)) return checkEnd(call, reply, line);
  // The flag meant something else, and the answer was an ordinary first page.
  const reader = new PageReader(call, reply);
  reader.read(reply.withJson(line));
  yield* laterPages(call, reader);
}

async function* laterPages(call: PageRequests, reader: PageReader): Pages {
  for (let request = reader.nextRequest(); request; request = reader.nextRequest()) {
    yield* pagesIn(call, reader, await fetchPage(request));
  }
}

/** The page of a response, unless it only repeats the one before. */
async function* pagesIn(call: PageRequests, reader: PageReader, reply: Reply): Pages {
  const page = await asOnePage(call, reply);
  const items = reader.read(page);
  // The reader looks at the items again, whatever the caller does to its array.
  if (items) yield pageOf([...items], page.json, reply);
}

async function fetchPage(request: Outgoing): Promise<Reply> {
  return settle(request, await send(request), true);
}

function pageOf(
  items: readonly unknown[],
  body: unknown,
  { status, headers }: Reply,
): Page<unknown> {
  return { items, body, response: { status, headers } };
}

/**
 * Carries a bulk delete on to its last page. Gives that, with the items of all.
 * A call that gave a cursor or a limit asked for one page to go, and no more.
 */
export async function finishDelete(call: PageRequests, first: Reply): Promise<Reply> {
  const { paging } = call;
  if (!isNothing(call.given(paging.send) ?? call.given(paging.size))) return first;
  const reader = new PageReader(call, first);
  let items = reader.read(first) ?? [];
  let last = first;
  for (let request = reader.nextRequest(); request; request = reader.nextRequest()) {
    last = await send(request);
    items = items.concat(reader.read(last) ?? []);
  }
  if (last === first || !items.length) return last;
  return first.withJson(put(last.json, itemsPath(paging, first.json), items));
}
