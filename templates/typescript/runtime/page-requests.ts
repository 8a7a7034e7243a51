/** Builds the request for a later page from the first call. */

import { follow } from "./exchange.ts";
import { dig, filterEntries, isNothing, put } from "./json.ts";
import type { Operation, Paging, Param, Path } from "./operation.ts";
import { COUNTER, squashed } from "./page-info.ts";
import type { Reply } from "./reply.ts";
import {
  type Arguments,
  followUp,
  keptQuery,
  type Outgoing,
  pathNames,
  pathValues,
  prepare,
} from "./request.ts";
import { nameOf, overlaid, pairsOf, withoutEndSlash, withPairs } from "./urls.ts";

/** The first call of a list, and the requests that continue it. */
export class PageRequests {
  readonly first: Outgoing;
  readonly paging: Paging;

  constructor(first: Outgoing) {
    this.first = first;
    this.paging = first.operation.paging ?? { style: "link" };
  }

  /** What the first call gave for a parameter or body property. */
  given(place: Path | undefined): unknown {
    return place && dig(this.first.arguments, ...place);
  }

  /** The parameter, if the call gave one, that reads the list towards its start. */
  backwards(): Path | undefined {
    const found = Object.entries(this.first.arguments.query ?? {}).find(
      ([name, value]) => /^(endingbefore|beforeid)$/.test(squashed(name)) && !isNothing(value),
    );
    return found && ["query", found[0]];
  }

  /** The first call again, with another cursor, offset or page number at a place. */
  withValues(...changes: [Path, unknown][]): Outgoing {
    let args = this.first.arguments;
    if (/cursor|last_item/.test(this.paging.style) && changes[0]?.[0][0] === "query") {
      // A page number said where to start. Beside a cursor it would skip again.
      args = { ...args, query: filterEntries(args.query, (name) => !COUNTER.test(squashed(name))) };
    }
    for (const [place, value] of changes) args = put(args, place, value) as Arguments;
    return prepare(this.first.settings, this.first.operation, args);
  }

  /** The request that a next link asks for. */
  byLink(reply: Reply, link: string, asUri: boolean): Outgoing {
    const { first, paging } = this;
    if (paging.operation && !asUri) return this.#byOperation(paging.operation, reply, link);
    const url = this.#versioned(follow(first, reply, link, asUri));
    if (paging.resend && withoutEndSlash(url.pathname) === withoutEndSlash(first.url.pathname)) {
      // Keeping the first query means that a delete never loses its filters.
      return { ...first, url: withPairs(first.url, overlaid(pairsOf(first.url), pairsOf(url))) };
    }
    return followUp(first, url);
  }

  /** Azure's links may lack `api-version`, or name another than the client's. */
  #versioned(url: URL): URL {
    const isVersion = (pair: string) => nameOf(pair).toLowerCase() === "api-version";
    const ours = pairsOf(this.first.url).find(isVersion);
    if (!ours) return url;
    const pairs = pairsOf(url).map((pair) => (isVersion(pair) ? ours : pair));
    return withPairs(url, pairs.includes(ours) ? pairs : [...pairs, ours]);
  }

  /** Azure's `operationName`, whose link may be only a piece of a URL. */
  #byOperation(operation: Operation, reply: Reply, link: string): Outgoing {
    const { settings, arguments: args } = this.first;
    const values = pathValues(this.first.operation, args);
    const names = pathNames(operation);
    const slot = names.includes("nextLink") ? "nextLink" : names.find((name) => !(name in values));
    const [path = "", query] = link.split(/\?(.*)/s);
    const isWhole = path.includes("://") || !path;
    const unescaped: Param[] = slot ? [{ location: "path", name: slot, escape: "none" }] : [];
    const request = prepare(
      settings,
      { ...operation, params: [...(operation.params ?? []), ...unescaped] },
      {
        ...args,
        path: names.map((name) => (name !== slot ? values[name] : isWhole ? "-" : path)),
        query: keptQuery(settings, args.query, this.paging.keeps),
        body: operation.body && args.body,
      },
    );
    if (!slot) return request;
    const url = isWhole ? follow(this.first, reply, link) : request.url;
    const theirs = query ? pairsOf(follow(this.first, reply, `?${query}`)) : [];
    return {
      ...request,
      url: this.#versioned(withPairs(url, overlaid(pairsOf(request.url), theirs))),
    };
  }
}
