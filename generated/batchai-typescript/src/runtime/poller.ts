/** A handle on a long-running operation. */

import type { Progress, Tracker, WaitOptions } from "./tracking.ts";

export type { WaitOptions };

/** A long-running operation. It is polled only by `poll()` and `result()`. */
export class Poller<T> {
  readonly #tracker: Tracker;
  readonly #finish: (options: WaitOptions) => Promise<T>;
  #result: { value: T } | undefined;

  constructor(tracker: Tracker, finish: (options: WaitOptions) => Promise<T>) {
    this.#tracker = tracker;
    this.#finish = finish;
  }

  /** The service's word for how far the work is, as of the last poll. */
  get status(): string {
    return this.#tracker.status;
  }

  get done(): boolean {
    return this.#tracker.done;
  }

  /** Asks for the status once, unless the operation has ended. */
  poll(options: { signal?: AbortSignal | undefined } = {}): Promise<Progress> {
    return this.#tracker.poll(options.signal);
  }

  /**
   * Waits for the operation to end, and gives its result.
   *
   * @throws OperationFailedError It failed or was canceled.
   * @throws PollingTimeoutError It is still running; `result()` can be called again.
   */
  async result(options: WaitOptions = {}): Promise<T> {
    this.#result ??= { value: await this.#finish(options) };
    return this.#result.value;
  }

  /** The same operation, with a function applied to its result. */
  map<U>(change: (result: T) => U | Promise<U>): Poller<U> {
    return new Poller(this.#tracker, async (options) => change(await this.result(options)));
  }
}
