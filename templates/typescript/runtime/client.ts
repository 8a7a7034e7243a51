/** What generated clients and groups of operations are built on. */

import type { Service } from "./operation.ts";
import { type BaseOptions, Settings } from "./options.ts";
import { Session } from "./session.ts";

/** The base of the generated `Client`. It keeps its credentials out of logs and JSON. */
export abstract class BaseClient<Options extends BaseOptions = BaseOptions> {
  #session: Session;

  constructor(service: Service, options: Options) {
    this.#session = new Session(new Settings(service, options));
  }

  /** Every operation of the API, one request each. */
  abstract get inner(): Operations;

  get _session(): Session {
    return this.#session;
  }

  /** The inner layer, as fluent methods call it. */
  get _api(): this["inner"] {
    const inner = this.inner.constructor as new (session: Session) => this["inner"];
    return new inner(this.#session.forFluentLayer());
  }

  /** The client without the idempotency key or the condition of a call that was made. */
  get _forLaterCalls(): BaseClient {
    const { singleUse } = this.#session.settings;
    const headers = Object.fromEntries(singleUse.map((name) => [name, null]));
    return singleUse.length ? this.withOptions({ headers } as Options) : this;
  }

  protected _open<T>(kind: new (parent: object) => T): T {
    return new kind(this);
  }

  /**
   * A copy with these options changed.
   *
   * A credential makes it another identity, without this one's credentials. Null signs it out.
   */
  withOptions(options: Options): this {
    const { settings } = this.#session;
    // Not by a subclass's own constructor, which may take other arguments.
    const copy: this = Reflect.construct(BaseClient, [settings.service, {}], this.constructor);
    copy.#session = new Session(new Settings(settings.service, options, settings));
    return Object.assign(copy, this);
  }
}

/** The base of a group of operations. */
export class Operations {
  protected readonly _session: Session;

  constructor(session: Session) {
    this._session = session;
  }
}
