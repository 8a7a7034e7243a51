/** What generated clients and groups of operations are built on. */

import { customRequest, type RequestOptions } from "./custom-request.ts";
import { environmentCredentials, withBaseUrl } from "./environment.ts";
import type { Service } from "./operation.ts";
import { type BaseOptions, Settings } from "./options.ts";
import { Session } from "./session.ts";

/** The base of the generated `Client`. It keeps its credentials out of logs and JSON. */
export abstract class BaseClient<Options extends BaseOptions = BaseOptions> {
  #session: Session;

  /** `old` are the settings of the client that this one is a copy of. */
  constructor(service: Service, options: Options, old?: Settings) {
    if (!old) options = withBaseUrl(service, options);
    let settings = new Settings(service, options, old);
    if (!old && !Object.keys(service.schemes ?? {}).some((name) => name in options)) {
      settings = new Settings(service, { ...options, ...environmentCredentials(settings) });
    }
    this.#session = new Session(settings);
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
    const { singleUse, withoutSingleUse } = this.#session.settings;
    return singleUse.length ? this.withOptions(withoutSingleUse as Options) : this;
  }

  protected _open<T>(kind: new (parent: object) => T): T {
    return new kind(this);
  }

  /**
   * Sends any request, with this client's credentials, retries and errors.
   *
   * @param path Below the base URL, or a whole URL of the service.
   */
  request(method: string, path: string, options: RequestOptions = {}): Promise<Response> {
    return customRequest(this.#session.settings, method, path, options);
  }

  /**
   * A copy with these options changed.
   *
   * A credential makes it another identity, without this one's credentials. Null or
   * undefined signs it out.
   */
  withOptions(options: Options): this {
    const { settings } = this.#session;
    // Not by a subclass's own constructor, which may take other arguments.
    const given = [settings.service, options, settings];
    const copy: this = Reflect.construct(BaseClient, given, this.constructor);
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
