/** Lists that are fetched a page at a time. */

import type { ResponseInfo } from "./options.ts";

/** One response of a list, or one line of a streamed list. */
export interface Page<T> {
  /** What it adds to the list. */
  items: readonly T[];
  /** Its whole body, where totals and the like are found. */
  body: unknown;
  response: ResponseInfo;
}

/** All items of a list. Pages are fetched as they are reached, anew in each loop. */
export class Pager<T> implements AsyncIterable<T> {
  readonly #start: () => AsyncIterable<Page<T>>;

  constructor(start: () => AsyncIterable<Page<T>>) {
    this.#start = start;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T, void> {
    for await (const page of this.#start()) yield* page.items;
  }

  /** The pages, as they arrive. */
  pages(): AsyncIterable<Page<T>> {
    return this.#start();
  }

  /** The same list, with a function applied to each item. */
  map<U>(change: (item: T) => U): Pager<U> {
    const start = this.#start;
    return new Pager(async function* () {
      for await (const page of start()) yield { ...page, items: page.items.map((i) => change(i)) };
    });
  }

  /** Fetches every page. */
  async toArray(): Promise<T[]> {
    const items: T[] = [];
    for await (const item of this) items.push(item);
    return items;
  }

  /** The first item, or undefined if the list is empty. */
  async first(): Promise<T | undefined> {
    for await (const item of this) return item;
    return undefined;
  }
}
