/** Writes an update's changes in the format that its operation takes. */

import { type Changes, pointer, without } from "./changes.ts";
import { hasValue, IF_IT_KEEPS, placeOf, refuseErasing, unknownPlaces } from "./erasing.ts";
import { MissingFieldError } from "./errors.ts";
import { dig, filterEntries, isArray, isNothing, isObject, jsonText } from "./json.ts";
import type { JsonObject } from "./json.ts";
import { essence } from "./media.ts";
import type { Path, Updating } from "./operation.ts";

/** The body of an update. */
export interface Patch {
  body: unknown;
  mediaType: string | undefined;
  /** The places where the body depends on what the resource holds now. */
  needs: readonly string[];
}

/** How to update when the caller names a media type, which may be another format's. */
export function inMediaType(updating: Updating, mediaType: string | undefined): Updating {
  if (!mediaType) return updating;
  const { jsonPatch: _, ...named } = { ...updating, mediaType };
  const name = essence(mediaType);
  if (named.format === "put" || named.format === "body" || name.includes("strategic")) return named;
  if (name.includes("json-patch")) return { ...named, format: "json-patch" };
  return name.includes("merge-patch") ? { ...named, format: "merge-patch", mergeKeys: {} } : named;
}

/** `resource` is the resource's data, if it is known. */
export function patchFor(updating: Updating, changes: Changes, resource?: JsonObject): Patch {
  const { format, mediaType } = updating;
  if (format === "body") {
    if (updating.replaced?.some(([path]) => !path.length))
      refuseErasing(updating, changes, [placeOf(updating)]);
    return { body: changes.data, mediaType, needs: [] };
  }
  const isFinal = resource || !updating.read;
  const current = resource && asBody(updating, changes, resource);
  if (format === "put") {
    if (isFinal) refuseErasing(updating, changes, [placeOf(updating)], resource);
    return {
      body: changes.applied(current ?? {}, changes.data),
      mediaType: undefined,
      needs: [""],
    };
  }
  if (format === "json-patch" || isBetterAsSteps(updating, changes)) {
    const nested = changes.actions.filter(([at, did]) => did !== "set" || at.includes("/", 1));
    const needs = nested.map(([at]) => at);
    // What is not shown may be there, and must not be added anew.
    const isUnknown = unknownPlaces(updating, changes, needs, resource).some((at) =>
      needs.includes(at),
    );
    const body = steps(changes, changes.data, isUnknown ? undefined : current, "");
    return { body, mediaType: updating.jsonPatch ?? mediaType, needs };
  }
  const merge = new Merge(updating, changes);
  const body = merge.object(changes.data, current, "", "", false);
  const resourceVersion = dig(current, "metadata", "resourceVersion");
  if (/merge/.test(format) && merge.needs.length && resourceVersion) {
    // Kubernetes has this in place of an ETag.
    body["metadata"] = { resourceVersion, ...dig<JsonObject>(body, "metadata") };
  }
  if (isFinal) refuseErasing(updating, changes, merge.needs, resource);
  return { body, mediaType, needs: merge.needs };
}

/** What was read, in the shape in which it is written. */
function asBody(updating: Updating, changes: Changes, current: JsonObject): JsonObject {
  const { sources = {}, unreadable = [], accepted, wrapper } = updating;
  const derived = Object.entries(sources).map(([name, path]) => [name, gathered(current, path)]);
  let body = { ...filterEntries(Object.fromEntries(derived), (_, v) => !isNothing(v)), ...current };
  for (const path of unreadable) {
    if (
      updating.format === "put" &&
      hasValue(body, path) &&
      !changes.gives(placeOf(updating, path))
    ) {
      throw new MissingFieldError(
        `This update replaces the whole resource, and the service shows ${path.join(".")} in ` +
          `another form than it takes. Set all of it in the update. ${IF_IT_KEEPS}`,
      );
    }
    body = without(body, path);
  }
  if (accepted) body = filterEntries(body, (name) => accepted.includes(name));
  return wrapper ? { [wrapper]: body } : body;
}

/** What a path leads to; through a list, what it leads to in each item. */
function gathered(data: unknown, path: Path): unknown {
  const [name, ...rest] = path;
  if (name === undefined) return data;
  return isArray(data) ? data.map((item) => gathered(item, path)) : gathered(dig(data, name), rest);
}

/** Writes the formats in which a patch is a part of the resource. */
class Merge {
  readonly needs: string[] = [];
  readonly #updating: Updating;
  readonly #changes: Changes;

  constructor(updating: Updating, changes: Changes) {
    this.#updating = updating;
    this.#changes = changes;
  }

  /** `field` is `at` without list indexes; `isWhole` says that a setter gave it all. */
  object(data: JsonObject, old: unknown, at: string, field: string, isWhole: boolean): JsonObject {
    const patch = new Map<string, unknown>();
    for (const [name, value] of Object.entries(data)) {
      const [here, below, before] = [at + pointer(name), field + pointer(name), dig(old, name)];
      const isSet = isWhole || this.#changes.did("set", here);
      if (this.#changes.defaults.includes(here) && !isSet) continue;
      patch.set(name, this.#value(value, before, here, below, isSet));
      if (this.#updating.mergeKeys?.[below] === "" && isArray(value) && value.length) {
        // These merge as sets, so what the new list leaves out must be named.
        this.needs.push(here);
        const gone = isArray(before) ? before.filter((item) => !value.includes(item)) : [];
        if (gone.length) patch.set(`$deleteFromPrimitiveList/${name}`, gone);
      }
    }
    return Object.fromEntries(patch);
  }

  #value(value: unknown, old: unknown, at: string, field: string, isWhole: boolean): unknown {
    const key = this.#updating.mergeKeys?.[field];
    if (isArray(value) && key !== undefined) {
      const items = value.map((item, index) => {
        const isSame = (each: unknown) => jsonText(dig(each, key)) === jsonText(dig(item, key));
        return this.#value(
          item,
          isArray(old) ? old.find(isSame) : undefined,
          `${at}/${index}`,
          field,
          isWhole,
        );
      });
      // Merging an empty list would change nothing.
      return items.length ? items : null;
    }
    if (isObject(value) && (isWhole || this.#merges(at))) {
      return this.object(value, old, at, field, isWhole);
    }
    if (isWhole || !this.#changes.touches(at)) return value;
    this.needs.push(at);
    return this.#changes.applied(old, value, at);
  }

  /** Whether the service keeps the members of an object that a patch leaves out. */
  #merges(at: string): boolean {
    const { format, merged = [] } = this.#updating;
    if (format === "fields") return merged.includes(at);
    return format !== "objects" || !this.#changes.did("put", at);
  }
}

/** Only JSON Patch can append, but it would replace an object that was to be merged. */
function isBetterAsSteps({ jsonPatch }: Updating, changes: Changes): boolean {
  const merges = (value: unknown, at: string): boolean => {
    if (changes.did("set", at)) return value === null || isObject(value);
    return isObject(value) && Object.entries(value).some(([k, v]) => merges(v, at + pointer(k)));
  };
  return Boolean(jsonPatch) && changes.touches("", "append") && !merges(changes.data, "");
}

/** A JSON Patch. If `old` is not known, lists and objects are taken to be there. */
function steps(changes: Changes, data: JsonObject, old: unknown, at: string): JsonObject[] {
  return Object.entries(data).flatMap(([name, value]) => {
    const [path, before] = [at + pointer(name), dig(old, name)];
    if (!changes.touches(path)) return [];
    const isPart = !changes.did("set", path);
    if (isPart && isArray(value) && (!old || isArray(before))) {
      return value.map((item) => ({ op: "add", path: `${path}/-`, value: item }));
    }
    if (isPart && isObject(value) && (!old || isObject(before)))
      return steps(changes, value, before, path);
    const op = before === undefined ? "add" : "replace";
    return [{ op, path, value: changes.applied(before, value, path) }];
  });
}
