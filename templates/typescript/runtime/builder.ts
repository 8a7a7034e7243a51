/** What generated builders share. All paths are wire names. */

import { type Action, Changes, isWithin, pointer } from "./changes.ts";
import { MissingFieldError, UsageError } from "./errors.ts";
import { copyOf, dig, isArray, isNothing, isObject, type JsonObject } from "./json.ts";
import type { Path } from "./operation.ts";
import type { BaseOptions } from "./options.ts";
import { hasData, type NodeBase, type NodeClass, ReferenceBase } from "./resource.ts";

/** An id, or a model, a resource or a reference that has one. */
export type Identified = string | number | bigint | ReferenceBase | { readonly id?: unknown };

type AnyBuilder = Builder<unknown, unknown>;

/** Fills in a model, one setter at a time. */
export class Builder<Model, Parent> {
  /** The model so far. */
  inner: Partial<Model>;
  /** What the builder was started from. */
  readonly parent: Parent;
  /** The key that `define` was given. */
  protected _key: any[] = [];
  /** The setters that must be called, and the path that each one sets. */
  protected readonly _required: Readonly<Record<string, Path>> = {};
  /** The required fields of the objects that setters make on their way. */
  protected readonly _requiredInside: readonly Path[] = [];
  /** Constants and defaults, for the objects that are there in the end. */
  protected readonly _defaults: readonly (readonly [Path, unknown])[] = [];
  /** Those of them that a patch must not put in place of real values. */
  protected readonly _unsent: readonly Path[] = [];
  /** Whether it changes something that exists, and so need not give all of it. */
  protected readonly _partial: boolean = false;
  /** Whether it is for an object inside what an update changes. */
  #continues = false;
  /** What sends the request, if that is not the parent as it stands. */
  #source: NodeBase | undefined;
  readonly #actions: [string, Action][] = [];
  /** The children that are still open, and what attaches each of them. */
  readonly #open = new Map<AnyBuilder, () => void>();
  readonly #attached: [Path, AnyBuilder][] = [];

  constructor(inner: Partial<Model>, parent: Parent) {
    this.inner = inner;
    this.parent = parent;
  }

  /** Has the request that `create()` or `apply()` sends use these options. */
  withOptions(options: BaseOptions): this {
    if (this.parent instanceof Builder) this.parent.withOptions(options);
    else this.#source = (this.#source ?? (this.parent as NodeBase)).withOptions(options);
    return this;
  }

  _startedBy(collection: NodeBase, ...key: unknown[]): this {
    this.#source = collection;
    this._key = key;
    return this;
  }

  /** The collection that creates the resource. */
  protected _collection<T extends NodeBase>(kind: NodeClass<T>): T {
    return this.#source instanceof kind ? this.#source : new kind(this.parent as object);
  }

  /** The parent, with any options that the builder was given. */
  protected get _sender(): Parent {
    return (this.#source ?? this.parent) as Parent;
  }

  protected _set(path: Path, value: unknown): this {
    // A typo in a variable's name must not pass for a change.
    if (value === undefined)
      throw new UsageError(`${path.join(".")} takes a value, not undefined.`);
    place(this.inner, path, copyOf(value));
    this.#actions.push([pointer(...path), "set"]);
    return this;
  }

  protected _put(path: Path, key: string, value: unknown): this {
    this.#actions.push([pointer(...path), "put"]);
    return this._set([...path, key], value);
  }

  /** Sets an object whose only writable field, `name`, is its id. */
  protected _setId(path: Path, name: string, value: unknown): this {
    if (value === null) return this._set(path, null);
    let id = value instanceof ReferenceBase ? value._resourceId() : value;
    if (isObject(id)) id = dig(id, name) ?? dig(id, "id");
    if (!isNothing(id) && id !== "") return this._set(path, { [name]: id });
    throw new UsageError(
      `${path.join(".")} needs an id. Pass the id itself, or a resource that the service returned.`,
    );
  }

  /** Opens a child for an object, which continues from what is set there. */
  protected _define<Child extends AnyBuilder>(path: Path, child: Child): Child {
    const existing = dig(this.inner, ...path);
    // Another variant of a union is not continued, since its fields would not belong.
    const fits = child.#constants.every(([at, value]) => (dig(existing, ...at) ?? value) === value);
    if (isObject(existing) && fits) child.inner = copyOf(existing) as JsonObject;
    child.#continues = this.#isPartial;
    const [at, before] = [pointer(...path), this.#actions.length];
    this.#open.set(child, () => {
      if (this.#actions.slice(before).some(([did]) => isWithin(did, at) || isWithin(at, did))) {
        throw new UsageError(`${path.join(".")} was also set while its definition was open.`);
      }
      this.#adopt(child, path, path, "define");
    });
    return child;
  }

  /** Opens a child for one more item of a list. */
  protected _append<Child extends AnyBuilder>(path: Path, child: Child): Child {
    this.#open.set(child, () => {
      const items = dig(this.inner, ...path);
      const index = isArray(items) ? items.length : 0;
      if (!index) place(this.inner, path, []);
      this.#adopt(child, path, [...path, String(index)], "append");
    });
    return child;
  }

  #adopt(child: AnyBuilder, field: Path, path: Path, action: Action): void {
    place(this.inner, path, child.inner);
    child.#fillDefaults(child.inner);
    this.#actions.push([pointer(...field), action]);
    this.#attached.push([path, child]);
  }

  /** Hands the model to the builder that opened this one. */
  protected _attach(): Parent {
    this.#check();
    if (this.parent instanceof Builder) {
      this.parent.#open.get(this)?.();
      this.parent.#open.delete(this);
    }
    return this.parent;
  }

  /** The whole model, to create something with. */
  protected _body(): any {
    this.#check();
    return this.#fillDefaults(copyOf(this.inner));
  }

  /** What was set. The session makes the body of an update from it. */
  protected _changes(): any {
    const family = this.#family("");
    const inFamily = (paths: (builder: AnyBuilder) => readonly Path[]) =>
      family.flatMap(([at, each]) => paths(each).map((path) => at + pointer(...path)));
    const data: JsonObject = this._body();
    const actions = family.flatMap(([at, each]) =>
      each.#actions.map(([below, did]): [string, Action] => [at + below, did]),
    );
    // Whatever else the model holds was written to `inner` directly.
    const known = inFamily((each) => each._defaults.map(([path]) => path));
    known.push(...actions.filter(([, did]) => did === "set" || did === "append").map(([at]) => at));
    const direct = leaves(data, "").filter((at) => !known.some((outer) => isWithin(at, outer)));
    return new Changes({
      data,
      actions: [...actions, ...direct.map((at): [string, Action] => [at, "set"])],
      defaults: inFamily((each) => (each.#isPartial ? each._unsent : [])),
      resource: hasData(this.parent) ? this.parent : undefined,
    });
  }

  /** This builder and all that were attached below it, each with its place. */
  #family(at: string): [string, AnyBuilder][] {
    const below = this.#attached.flatMap(([path, child]) => child.#family(at + pointer(...path)));
    return [[at, this], ...below];
  }

  get #isPartial(): boolean {
    return this._partial || this.#continues;
  }

  get #constants(): (readonly [Path, unknown])[] {
    const unsent = this._unsent.map((path) => pointer(...path));
    return this._defaults.filter(([path]) => !unsent.includes(pointer(...path)));
  }

  #fillDefaults(data: unknown): unknown {
    for (const [path, value] of this._defaults) {
      const hasHolder = isObject(dig(data, ...path.slice(0, -1)));
      if (hasHolder && dig(data, ...path) === undefined) place(data, path, value);
    }
    return data;
  }

  #check(): void {
    const isUnset = (path: Path) => dig(this.inner, ...path) === undefined;
    const unset = Object.entries(this.#continues ? {} : this._required).filter(([, p]) =>
      isUnset(p),
    );
    const gaps = (this.#isPartial ? [] : this._requiredInside).filter((path) => {
      const holder = path.slice(0, -1);
      // What is given whole is the caller's to get right.
      const isGiven = this.#actions.some(([at]) => isWithin(pointer(...holder), at));
      const isNamed = unset.some(([, named]) => isWithin(pointer(...named), pointer(...path)));
      return isUnset(path) && !isUnset(holder) && !isGiven && !isNamed;
    });
    const missing = [...unset.map(([name]) => `${name}()`), ...gaps.map((path) => path.join("."))];
    missing.push(...[...this.#open.keys()].map((child) => `attach() on ${child.constructor.name}`));
    if (missing.length)
      throw new MissingFieldError(`${this.constructor.name} needs ${missing.join(", ")}.`);
  }
}

/** Puts a value into a model, making the objects on the way. */
function place(holder: unknown, [name = "", ...rest]: Path, value: unknown): void {
  const old = Object.getOwnPropertyDescriptor(holder, name)?.value;
  const next = !rest.length ? value : isObject(old) || isArray(old) ? old : {};
  // Unlike an assignment, this takes `__proto__` for a name like any other.
  Object.defineProperty(holder, name, {
    value: next,
    writable: true,
    enumerable: true,
    configurable: true,
  });
  if (rest.length) place(next, rest, value);
}

function leaves(data: unknown, at: string): string[] {
  if (!isObject(data)) return [at];
  return Object.entries(data).flatMap(([name, value]) => leaves(value, at + pointer(name)));
}
