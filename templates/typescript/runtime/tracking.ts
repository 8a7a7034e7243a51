/** Polls a long-running operation to its end, and finds its result. */

import * as errors from "./errors.ts";
import { exchange, follow, send } from "./exchange.ts";
import { dig, isNothing } from "./json.ts";
import { debug } from "./log.ts";
import { JSON_TYPE } from "./media.ts";
import type { Operation, Polling } from "./operation.ts";
import type { ResponseInfo } from "./options.ts";
import type { Reply } from "./reply.ts";
import { followUp, keptQuery, labelOf, type Outgoing, pathNames, prepare } from "./request.ts";
import { apiError, successContents } from "./responses.ts";
import { isWebPage } from "./results.ts";
import { askedDelay, sleep } from "./retries.ts";
import * as statuses from "./statuses.ts";
import { RUNNING, type Status, SUCCEEDED } from "./statuses.ts";
import { shown, withoutEndSlash } from "./urls.ts";

const FIRST_DELAY = 1000;
const LONGEST_DELAY = 30_000;
const LONGEST_ASKED_DELAY = 86_400_000;
export const NOWHERE_TO_POLL =
  "The work is still pending, and the response does not say where to follow it. " +
  "Describe the job under `long_running` in fluentgen.yaml, or set that to false.";

/** What one poll found. */
export interface Progress {
  /** The service's word, such as `InProgress`, `Creating` or `Succeeded`. */
  status: string;
  percentComplete: number | undefined;
  response: ResponseInfo;
}

export interface WaitOptions {
  /** Stops the waiting, not the work. By default, the signal of the call that began it. */
  signal?: AbortSignal | undefined;
  /** In milliseconds. By default, the client's `pollingTimeout`. */
  timeout?: number | undefined;
  /** Called after each poll. */
  onProgress?: ((progress: Progress) => unknown) | undefined;
}

/** The state of one long-running operation. */
export class Tracker {
  readonly #operation: Operation;
  readonly #polling: Polling;
  readonly #isAzure: boolean;
  /** The first request, as the model for polls. */
  readonly #outgoing: Outgoing;
  readonly #jobRequest: Outgoing | undefined;
  readonly #first: Reply;
  #last: Reply;
  #received = performance.now();
  #polls = 0;
  #source: "monitor" | "location" | "resource" | "nowhere" = "resource";
  #url: URL;
  #status: Status;
  #final: Reply | undefined;
  /** The latest poll. Polls take turns, so that a late answer cannot undo a newer one. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(outgoing: Outgoing, reply: Reply) {
    this.#operation = outgoing.operation;
    this.#polling = outgoing.operation.polling ?? {};
    this.#isAzure = outgoing.settings.service.convention?.startsWith("azure") ?? false;
    // The statuses that the operation lists say nothing about its polling URLs.
    const operation = { ...outgoing.operation, body: undefined, responses: undefined };
    this.#outgoing = { ...outgoing, operation, accept: JSON_TYPE };
    this.#url = outgoing.url;
    this.#first = this.#last = reply;
    this.#jobRequest = this.#requestForJob(reply);
    this.#status = this.#start(reply);
  }

  get status(): string {
    return this.#status.word;
  }

  get done(): boolean {
    return this.#status.state !== "running";
  }

  /** Asks for the status once, unless the operation has ended. */
  async poll(signal?: AbortSignal, allow?: Outgoing["allow"]): Promise<Progress> {
    const mine = this.#turn.then(() => this.#poll(signal, allow));
    this.#turn = mine.catch(() => {});
    await mine;
    const { status, headers, json } = this.#last;
    const percent = dig(json, "percentComplete");
    const percentComplete = typeof percent === "number" ? percent : undefined;
    return { status: this.status, percentComplete, response: { status, headers } };
  }

  /** Polls to the end, and gives the response that holds the result. */
  async wait(options: WaitOptions = {}): Promise<Reply> {
    const { settings, arguments: args } = this.#outgoing;
    const { signal = args.signal, timeout = settings.given.pollingTimeout ?? Infinity } = options;
    const end = performance.now() + timeout;
    const left = () => end - performance.now();
    const tooLate = () =>
      new errors.PollingTimeoutError(`${this.#label}: still ${this.status} after ${timeout} ms`);
    const allow = (delay: number) => {
      if (delay > left()) throw tooLate();
    };
    for (let polled = false; !this.done; polled = true) {
      const owed = this.#owed();
      if (owed !== undefined) {
        // What the service asks for is never cut short.
        const isInTime = owed <= Math.max(left(), 0) && (!polled || left() > 0);
        await sleep(Math.max(Math.min(owed, left()), 0), signal);
        if (!isInTime) throw tooLate();
      } else if (polled) {
        if (left() <= 0) throw tooLate();
        const backoff = Math.min(FIRST_DELAY * 2 ** (this.#polls - 1), LONGEST_DELAY);
        await sleep(Math.min(settings.given.pollingInterval ?? backoff, left()), signal);
      }
      const progress = await this.poll(signal, allow);
      await options.onProgress?.(progress);
    }
    return this.#finish(signal);
  }

  get #label(): string {
    return labelOf(this.#outgoing, this.#outgoing.secrets);
  }

  /** What is left of the wait that the latest response asks for. */
  #owed(): number | undefined {
    const asked = askedDelay(this.#last.headers);
    const isFixed = this.#outgoing.settings.given.pollingInterval !== undefined;
    if (asked === undefined || isFixed || this.#source === "nowhere") return undefined;
    if (asked <= LONGEST_ASKED_DELAY) return asked - (performance.now() - this.#received);
    const remark = `The service asks to be polled in ${Math.round(asked / 1000)} s.`;
    throw apiError(this.#outgoing, this.#last, errors.OperationPendingError, remark);
  }

  /** The request that reads a configured job, if the response gives its key. */
  #requestForJob(reply: Reply): Outgoing | undefined {
    const { job } = this.#polling;
    if (!job?.operation || statuses.statusLink(reply)) return undefined;
    const key = job.key ? [dig(reply.json, ...job.key)] : [];
    if (key.some(isNothing)) return undefined;
    const { path, query, signal, onResponse } = this.#outgoing.arguments;
    const request = prepare(this.#outgoing.settings, job.operation, {
      path: [...path.slice(0, pathNames(job.operation).length - key.length), ...key],
      query: keptQuery(this.#outgoing.settings, query, job.keeps),
      signal,
      onResponse,
    });
    const { headers } = followUp(this.#outgoing, request.url);
    return { ...request, headers: { ...headers, ...request.headers } };
  }

  /** Chooses where to poll, and gives the first status. */
  #start(reply: Reply): Status {
    const { job } = this.#polling;
    const state = statuses.provisioningStatus(reply);
    const monitor = statuses.statusLink(reply);
    const link = monitor || reply.headers.get("location");
    if (link) {
      this.#url = follow(this.#outgoing, reply, link, true);
      this.#source = monitor ? "monitor" : "location";
    } else if (!this.#writesResource && !this.#jobRequest) {
      this.#source = "nowhere";
    }
    if (job && !monitor) return statuses.jobStatus(job, reply) ?? RUNNING;
    // A status header wins: the body may show the state from before the change.
    if (link)
      return !monitor && reply.status === 200 && state?.state === "succeeded" ? state : RUNNING;
    if (reply.status === 202) return RUNNING;
    if (this.#source === "nowhere") return this.#usualStatus(reply) ?? SUCCEEDED;
    const isManaged = this.#outgoing.settings.service.convention === "azure-management";
    return state ?? (isManaged && reply.status === 201 ? RUNNING : SUCCEEDED);
  }

  get #writesResource(): boolean {
    return this.#outgoing.method === "PUT" || this.#outgoing.method === "PATCH";
  }

  /** The status of a job that no configuration describes. */
  #usualStatus(reply: Reply): Status | undefined {
    // A resource's own status, such as a machine's `running`, may never end.
    if (this.#isAzure || (this.#pollsResource && !this.#polling.configured)) return undefined;
    return statuses.usualStatus(reply);
  }

  /** Whether the polled URL is the call's own, or directly above or below it. */
  get #pollsResource(): boolean {
    const polled = withoutEndSlash(shown(this.#url));
    const own = withoutEndSlash(shown(this.#outgoing.url));
    const above = (url: string) => url.slice(0, url.lastIndexOf("/"));
    return polled === own || above(polled) === own || polled === above(own);
  }

  /** The status that a poll gives, if it gives one. */
  #read(reply: Reply): Status | undefined {
    const { job } = this.#polling;
    const own = job && statuses.jobStatus(job, reply);
    if (reply.status === 404) return SUCCEEDED;
    if (this.#source === "monitor") {
      if (own && own.state !== "running") return own;
      const usual = this.#isAzure || job ? undefined : statuses.usualStatus(reply);
      return usual ?? statuses.azureStatus(dig(reply.json, "status")) ?? own;
    }
    if (reply.status === 202) {
      const link = this.#source === "location" && reply.headers.get("location");
      if (link) this.#url = follow(this.#outgoing, reply, link, true);
      return own ?? RUNNING;
    }
    if (isWebPage(reply)) return undefined;
    // A job that is done may send the client on to its result.
    if (reply.redirects.includes(303)) return own ?? SUCCEEDED;
    if (job) return own;
    const state = statuses.provisioningStatus(reply);
    if (this.#source === "location") {
      // The work is over, but the resource that it gives may say that it failed.
      return state?.state === "failed" ? state : (this.#usualStatus(reply) ?? SUCCEEDED);
    }
    if (isNothing(reply.json)) return undefined;
    return state ?? this.#usualStatus(reply) ?? SUCCEEDED;
  }

  async #get(model: Outgoing, signal?: AbortSignal, allow?: Outgoing["allow"]): Promise<Reply> {
    const request = { ...model, allow, arguments: { ...model.arguments, signal } };
    const isOwn = shown(model.url).toLowerCase() === shown(this.#outgoing.url).toLowerCase();
    if (this.#outgoing.method !== "DELETE" || !isOwn) return send(request);
    // Only the resource's own URL can say that it is gone.
    const reply = await exchange(request);
    if (reply.ok || reply.status === 404) return reply;
    throw apiError(request, reply);
  }

  async #poll(signal?: AbortSignal, allow?: Outgoing["allow"]): Promise<void> {
    if (this.done) return;
    if (this.#source === "nowhere") {
      throw apiError(this.#outgoing, this.#first, errors.OperationPendingError, NOWHERE_TO_POLL);
    }
    const request = this.#jobRequest ?? followUp(this.#outgoing, this.#url);
    const reply = await this.#get(request, signal, allow);
    const status = this.#read(reply);
    if (!status) {
      const remark = "The operation's status is missing.";
      throw apiError(this.#outgoing, reply, errors.UnexpectedResponseError, remark);
    }
    this.#status = status;
    this.#last = reply;
    this.#received = performance.now();
    this.#polls += 1;
    debug(this.#outgoing, `poll ${this.#polls}: ${status.word}`);
  }

  async #finish(signal: AbortSignal | undefined): Promise<Reply> {
    if (this.#status.state === "failed") {
      const remark = `${this.#label} ended as ${this.status}.`;
      throw apiError(this.#outgoing, this.#last, errors.OperationFailedError, remark);
    }
    const url = this.#endedOnStatus ? this.#resultUrl() : undefined;
    this.#final ??= url
      ? await this.#get(followUp(this.#outgoing, url), signal)
      : this.#withoutUrl();
    return this.#final;
  }

  /** Whether the last poll gave a report on the work, and not its result. */
  get #endedOnStatus(): boolean {
    const { job } = this.#polling;
    if (this.#last === this.#first || this.#last.status === 404) return false;
    if (this.#source === "monitor") return true;
    if (this.#isAzure || this.#last.redirects.length || this.#pollsResource) return false;
    return job ? !statuses.jobStatus(job, this.#first) : Boolean(statuses.usualStatus(this.#last));
  }

  #resultUrl(): URL | undefined {
    const via = this.#polling.finalStateVia;
    const isPost = this.#outgoing.method === "POST";
    // Beside a status header, the first Location is the result's.
    const holder = this.#source === "monitor" ? this.#first : this.#last;
    const location = holder.headers.get("location");
    if (via === "location" && location) return follow(this.#outgoing, holder, location, true);
    if (isPost && (via === "azure-async-operation" || via === "operation-location"))
      return undefined;
    const link = dig(this.#last.json, "resourceLocation");
    if (link && typeof link === "string") return follow(this.#outgoing, this.#last, link);
    if (this.#writesResource) return this.#outgoing.url;
    return isPost && location ? follow(this.#outgoing, holder, location, true) : undefined;
  }

  /** The response that holds the result, where there is none to fetch. */
  #withoutUrl(): Reply {
    const { polling, responses } = this.#operation;
    if (!this.#endedOnStatus || (polling && this.#source === "monitor")) return this.#last;
    if (this.#first.status !== 202) return this.#first;
    if (responses?.[202] || this.#polling.configured) return this.#last;
    if (!successContents(this.#operation, 200)) return this.#first;
    const remark =
      "The work is done, but the service does not say where its result is. " +
      "If this body is the result, set `long_running: true` in fluentgen.yaml.";
    throw apiError(this.#outgoing, this.#last, errors.UnexpectedResponseError, remark);
  }
}
