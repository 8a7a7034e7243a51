/** Carries out the operations that generated code describes. */

import { send } from "./exchange.ts";
import { finishDelete, pages } from "./lists.ts";
import type { Kind, Operation } from "./operation.ts";
import type { CallOptions, Settings } from "./options.ts";
import { PageRequests } from "./page-requests.ts";
import { type Page, Pager } from "./pager.ts";
import { settle } from "./pending.ts";
import { Poller } from "./poller.ts";
import { jsonValues, type ServerEvent, serverEvents } from "./records.ts";
import type { Reply } from "./reply.ts";
import { argumentsOf, type Outgoing, prepare, type Reading } from "./request.ts";
import { choose, successContents } from "./responses.ts";
import { checkedBody, checkStream } from "./results.ts";
import { Download, Stream } from "./streaming.ts";
import { Tracker } from "./tracking.ts";
import { type Update, updateOf } from "./updates.ts";

/** An operation, its path values, and the options of the call. */
type Call = [operation: Operation, path: unknown[], options: CallOptions];

/** Makes calls. The type of a result is the one that its caller declares. */
export class Session {
  readonly #settings: Settings;
  readonly #isFluent: boolean;

  constructor(settings: Settings, isFluent = false) {
    this.#settings = settings;
    this.#isFluent = isFluent;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** A session whose calls also wait for a 202 that the spec lists. */
  forFluentLayer(): Session {
    return new Session(this.#settings, true);
  }

  /** Makes one call, and gives its decoded body. */
  async call<T>(...call: Call): Promise<T> {
    const [outgoing, update] = await this.#prepare(call);
    const { operation } = outgoing;
    let reply = await settle(outgoing, await send(outgoing), this.#isFluent);
    if (operation.method === "DELETE" && operation.paging) {
      reply = await finishDelete(new PageRequests(outgoing), reply);
    }
    const answer = checkedBody(outgoing, successContents(operation, reply.status), reply);
    return (update ? await update.result(answer) : answer) as T;
  }

  /** Starts a long-running operation. */
  async begin<T>(...call: Call): Promise<Poller<T>> {
    const [outgoing, update] = await this.#prepare(call);
    const tracker = new Tracker(outgoing, await send(outgoing));
    return new Poller(tracker, async (options) => {
      const reply = await tracker.wait(options);
      const kind = outgoing.operation.polling?.result;
      const answer = kind && reply.status !== 404 ? checkedBody(outgoing, kind, reply) : undefined;
      return (update ? await update.result(answer) : answer) as T;
    });
  }

  /** A list, of which nothing is fetched yet. */
  pages<T>(...call: Call): Pager<T> {
    // Prepared now, so that a wrong argument fails where it was written.
    const requests = new PageRequests(
      prepare(this.#settings, call[0], argumentsOf(...call, this.#settings)),
    );
    return new Pager(() => pages(requests) as AsyncIterable<Page<T>>);
  }

  /** Makes a call, and leaves its body to be read in chunks. */
  async download(...call: Call): Promise<Download> {
    const [outgoing, reply] = await this.#open(call, "download");
    return new Download(outgoing, reply);
  }

  /** Makes a call that answers with server-sent events. */
  async events<T>(...call: Call): Promise<Stream<ServerEvent<T>>> {
    const [outgoing, reply, kind] = await this.#open(call, "events");
    return new Stream(reply, serverEvents(outgoing, reply, kind) as AsyncIterable<ServerEvent<T>>);
  }

  /** Makes a call that answers with a sequence of JSON values. */
  async lines<T>(...call: Call): Promise<Stream<T>> {
    const [outgoing, reply] = await this.#open(call, "lines");
    return new Stream(reply, jsonValues(outgoing, reply) as AsyncIterable<T>);
  }

  async #prepare(call: Call): Promise<[Outgoing, Update | undefined]> {
    const [operation] = call;
    const args = argumentsOf(...call, this.#settings);
    const update = updateOf(this.#settings, operation, args);
    return [prepare(this.#settings, operation, update ? await update.arguments() : args), update];
  }

  async #open(call: Call, reading: Reading): Promise<[Outgoing, Reply, Kind | undefined]> {
    const outgoing = prepare(
      this.#settings,
      call[0],
      argumentsOf(...call, this.#settings),
      reading,
    );
    const reply = await send(outgoing);
    await checkStream(outgoing, reply, reading);
    const contents = successContents(outgoing.operation, reply.status);
    return [outgoing, reply, choose(contents, outgoing.accept.replace(/,.*/, ""))[1]];
  }
}
