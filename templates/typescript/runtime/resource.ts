/** What generated collections, references and resources share. */

import type { BaseClient } from "./client.ts";
import { MissingKeyError } from "./errors.ts";
import { copyOf, dig, isNothing } from "./json.ts";
import { isSameKey, type KeyFinder, keyValues, linkedKeys, ownLength, pathOf } from "./keys.ts";
import type { Path } from "./operation.ts";
import type { BaseOptions, CallOptions } from "./options.ts";
import { withoutFiles } from "./payload.ts";

/** A tuple of `N` key values. Their types are each operation's own. */
type Keys<N extends number, T extends any[] = []> = T["length"] extends N
  ? T
  : Keys<N, [...T, any]>;

export type NodeClass<T> = new (parent: object, ...key: unknown[]) => T;

interface ReferenceClass<T> extends NodeClass<T> {
  readonly _keys?: KeyFinder | undefined;
}

/** A key value that a resource's data did not give. */
class Unknown {
  readonly template: string;

  constructor(template: string) {
    this.template = template;
  }
}

/** A place in the API. */
export class NodeBase {
  /** The reference or resource that it is under, or else the client. */
  declare readonly parent: object;
  declare readonly _client: BaseClient;
  declare readonly _api: unknown;
  declare readonly _key: readonly unknown[];

  constructor(parent: object, ...key: unknown[]) {
    link(this, parent, key);
  }

  /**
   * A copy whose calls, and those of all that it leads to, use these options.
   *
   * A resource that a call gives keeps no idempotency key, and no condition such as `If-Match`.
   */
  withOptions(options: BaseOptions): this {
    const kind = this.constructor as NodeClass<this>;
    const copy = opened(kind, this.parent, this._key, this._client.withOptions(options));
    const data = Object.getOwnPropertyDescriptor(this, "inner");
    if (data) Object.defineProperty(copy, "inner", data);
    return Object.assign(copy, this);
  }

  /** What lies below, or beside if `parent` is given. It has this one's options. */
  protected _open<T extends NodeBase>(
    kind: NodeClass<T>,
    parent: object = this,
    ...key: unknown[]
  ): T {
    return opened(kind, parent, key, this._client);
  }

  /** The key values from the client down, known or not. */
  get _values(): unknown[] {
    return [...(this.parent instanceof NodeBase ? this.parent._values : []), ...this._key];
  }

  /**
   * The `count` key values from the client down, for the inner layer.
   * Where a path takes another key, `others` has the field that holds it, by position.
   */
  _path<N extends number>(count: N, others: Readonly<Record<number, Path>> = {}): Keys<N> {
    const values = this._values.slice(0, count);
    for (let node: object = this; node instanceof NodeBase; node = node.parent) {
      // The key of a plain reference is all that is known, and so serves for any path.
      if (!(node instanceof ReferenceBase && "inner" in node)) continue;
      const end = node._values.length;
      for (let position = end - node._key.length; position < end; position++) {
        const field = others[position];
        if (field) values[position] = otherKey(node, field);
      }
    }
    const unknown = values.findLast((value) => value instanceof Unknown);
    if (!unknown) return values as Keys<N>;
    throw new MissingKeyError(
      `The service's answer did not say which ${unknown.template} this is. Open it by its key, ` +
        `or name the field that holds the key under \`resources: ${unknown.template}: key\` ` +
        "in fluentgen.yaml.",
    );
  }
}

function otherKey(resource: ReferenceBase, field: Path): unknown {
  const value = field.length ? dig(resource.inner, ...field) : undefined;
  if (!isNothing(value) && value !== "") return value;
  const wanted = field.length ? `its \`${field.join(".")}\`` : "another key";
  throw new MissingKeyError(
    `This call names the ${resource.constructor.name} by ${wanted}, which the service's answer ` +
      "did not give. Open a reference by that key.",
  );
}

/** The links are not enumerable, so that a logged or compared resource shows only its data. */
function link(node: object, parent: object, key: readonly unknown[], client?: BaseClient): void {
  const _client = client ?? (parent instanceof NodeBase ? parent._client : (parent as BaseClient));
  for (const [name, value] of Object.entries({ parent, _client, _api: _client._api, _key: key })) {
    Object.defineProperty(node, name, { value, configurable: true });
  }
}

/** A collection, which is also the function that picks an item: `jobs("a")`. */
export abstract class CollectionBase extends NodeBase {
  constructor(parent: object) {
    super(parent);
    const self: CollectionBase = Object.setPrototypeOf(
      (...key: unknown[]) => self._item(...key),
      new.target.prototype,
    );
    // The API may have members of these names.
    Reflect.deleteProperty(self, "name");
    Reflect.deleteProperty(self, "length");
    link(self, parent, []);
    return self;
  }

  protected abstract _item(...key: any[]): ReferenceBase;
}

/** One resource, known by its key. A subclass adds the data, as `inner`. */
export class ReferenceBase extends NodeBase {
  static readonly _keys?: KeyFinder;
  /** After `create()`, any body that the service gave although the API describes none. */
  declare inner?: unknown;

  /** The data, for `JSON.stringify`. */
  toJSON(): unknown {
    return this.inner;
  }

  /** Its `id`, where that can be told without asking the service. */
  _resourceId(): unknown {
    const own = dig(this.toJSON(), "id");
    const keys = (this.constructor as typeof ReferenceBase)._keys;
    if (!isNothing(own) || !keys) return own;
    const { service, given } = this._client._session.settings;
    const path: unknown[] = this._path(Infinity);
    if (service.convention === "azure-management") return pathOf(keys, path, given);
    return keys.fields.at(-1)?.join() === "id" ? path.at(-1) : undefined;
  }

  /** Keeps a body that the API does not describe. It may hold a secret, so no log shows it. */
  _withUndeclared(body: unknown): this {
    link(this, this.parent, this._key, this._client._forLaterCalls);
    return isNothing(body) ? this : Object.defineProperty(this, "inner", { value: body });
  }

  /** A reference with its data, or else with what was `sent`. It keeps its keys. */
  static _at<T extends NodeBase>(
    this: ReferenceClass<T>,
    reference: NodeBase,
    data: unknown,
    sent?: unknown,
  ): T {
    return made(this, reference.parent, reference._key, data ?? shown(sent), reference._client);
  }

  /** The same, but a resource that was updated shows the new data itself. */
  static _updated<T extends NodeBase>(
    this: ReferenceClass<T>,
    reference: NodeBase,
    data: unknown,
  ): T {
    const { parent, _key, _client } = reference;
    if (!(reference instanceof this)) return made(this, parent, _key, data, _client);
    link(reference, parent, _key, _client._forLaterCalls);
    return isNothing(data) ? reference : Object.assign(reference, { inner: data });
  }

  /** What a call of `node` created, by its `Location` or its undeclared body. */
  static _located<T extends ReferenceBase>(
    this: ReferenceClass<T>,
    node: NodeBase,
    body: unknown,
    location?: string,
  ): T {
    let key = ownKey(this, body, location);
    if (key.at(-1) instanceof Unknown) key = ownKey(this, dig(body, "data"), location);
    const reference = opened(this, node.parent, key, node._client._forLaterCalls);
    return Object.defineProperty(reference, "inner", { value: body });
  }

  /** An item of the collection `node`, unless its link names another parent. */
  static _under<T extends NodeBase>(
    this: ReferenceClass<T>,
    node: NodeBase,
    data: unknown,
    location?: string,
    sent?: unknown,
  ): T {
    const { parent, _client } = node;
    if (this._keys && parent instanceof NodeBase && location === undefined) {
      // A list may take in what is inherited, or what belongs to a subgroup.
      const linked = linkedKeys(this._keys, data, _client._session.settings.given);
      if (linked?.length && !parent._values.every((value, i) => isSameKey(value, linked[i]))) {
        return found(this, node, data);
      }
    }
    return made(this, parent, ownKey(this, data, location), data ?? shown(sent), _client);
  }

  /** An item of a collection elsewhere, whose parents its data must tell too. */
  static _found<T extends NodeBase>(
    this: ReferenceClass<T>,
    node: NodeBase | BaseClient,
    data: unknown,
    location?: string,
  ): T {
    return found(this, node, data, location);
  }
}

/** Whether it is a resource, with the data that the API describes. */
export function hasData(node: unknown): node is { inner: unknown } {
  return node instanceof ReferenceBase && Object.keys(node).includes("inner");
}

/** A node whose calls are `client`'s, which may have other options than its parent's. */
export function opened<T extends NodeBase>(
  kind: NodeClass<T>,
  parent: object,
  key: readonly unknown[],
  client: BaseClient,
): T {
  const node = new kind(parent, ...key);
  if (node._client !== client) link(node, parent, key, client);
  return node;
}

function made<T extends NodeBase>(
  kind: ReferenceClass<T>,
  parent: object,
  key: readonly unknown[],
  data: unknown,
  client: BaseClient,
): T {
  return Object.assign(opened(kind, parent, key, client._forLaterCalls), { inner: data ?? {} });
}

/** After an empty answer, a new resource shows the values that it was made with. */
function shown(sent: unknown): unknown {
  return withoutFiles(copyOf(sent));
}

function allKeys(
  keys: KeyFinder,
  data: unknown,
  location?: string,
  client?: BaseClient,
): unknown[] {
  const values = keyValues(keys, data, client?._session.settings.given ?? {}, location);
  return values.map((value) => value ?? new Unknown(keys.template));
}

function ownKey({ _keys }: ReferenceClass<object>, data: unknown, location?: string): unknown[] {
  return _keys ? allKeys(_keys, data, location).slice(-ownLength(_keys)) : [];
}

function found<T extends NodeBase>(
  kind: ReferenceClass<T>,
  node: NodeBase | BaseClient,
  data: unknown,
  location?: string,
): T {
  const client = node instanceof NodeBase ? node._client : node;
  const values = kind._keys ? allKeys(kind._keys, data, location, client) : [];
  let parent: object = client;
  for (const [above, length] of kind._keys?.route().slice(0, -1) ?? []) {
    parent = alreadyOpen(node, new above(parent, ...values.splice(0, length)) as NodeBase);
  }
  return made(kind, parent, values, data, client);
}

/** The caller's own object for `wanted`, if it came by way of one. */
function alreadyOpen(start: object, wanted: NodeBase): NodeBase {
  // Elsewhere, names that differ in letter case may be two resources.
  const isAzure = wanted._client._session.settings.service.convention === "azure-management";
  const isSame = isAzure ? isSameKey : (a: unknown, b: unknown) => String(a) === String(b);
  for (let node = start; node instanceof NodeBase; node = node.parent) {
    const values = node._values;
    const isMatch = wanted._values.every((v, i) => !(v instanceof Unknown) && isSame(v, values[i]));
    if (isMatch && node instanceof wanted.constructor) return node;
  }
  return wanted;
}

/** Keeps the `Location` header of a call's first response, for the key of what it created. */
export class LastResponse<Options extends CallOptions> {
  /** The call's options, which must be passed on in place of the caller's. */
  readonly options: Options;
  location = "";

  constructor(options: Options) {
    this.options = {
      ...options,
      onResponse: (response) => {
        this.location = response.headers.get("location") ?? this.location;
        options.onResponse?.(response);
      },
    } satisfies CallOptions;
  }
}
