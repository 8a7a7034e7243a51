/** Refuses an update that could erase what the caller did not set. */

import { type Changes, isWithin, pointer } from "./changes.ts";
import { MissingFieldError, UsageError } from "./errors.ts";
import { dig, isFilled, isObject, type JsonObject } from "./json.ts";
import type { Path, Updating } from "./operation.ts";

export const IF_IT_KEEPS =
  "If the service keeps what the body leaves out, give the operation `update: patch` " +
  "in fluentgen.yaml.";

/** Where a field of the resource is in the body. */
export function placeOf({ wrapper }: Updating, path: Path = []): string {
  return wrapper ? pointer(wrapper, ...path) : pointer(...path);
}

/** Whether there is something to lose at a path. */
export function hasValue(data: unknown, path: Path): boolean {
  const value = dig(data, ...path);
  return typeof value === "object" ? isFilled(value) : value !== undefined;
}

/** Throws unless all that is at the `replaced` places is known, or was set. */
export function refuseErasing(
  updating: Updating,
  changes: Changes,
  replaced: readonly string[],
  resource?: JsonObject,
): void {
  const unknown = unknownPlaces(updating, changes, replaced, resource);
  const lost = unknown.flatMap((at) => leftOut(updating, changes, at));
  if (!lost.length) return;
  if (updating.format === "put" || updating.format === "body") {
    const names = lost.map((at) => at.slice(1).replaceAll("/", ".")).join(", ");
    throw new MissingFieldError(
      "This update replaces the whole resource, which cannot be read in full, so it would erase " +
        `${names}. Set them too, each list and map as a whole. To erase them on purpose, send ` +
        `the body through \`client.inner\`. ${IF_IT_KEEPS}`,
    );
  }
  throw new UsageError(
    `This update could erase ${lost.join(", ")}, which cannot be read: the service may replace ` +
      "a list, map or object that it is sent a part of. Give all of it to its `with` setter, " +
      "which sends it as it is. If the service merges objects and maps, give the operation " +
      "`update: merge-patch` in fluentgen.yaml.",
  );
}

/** The parts of `places` where the service may hold more than `resource` shows. */
export function unknownPlaces(
  updating: Updating,
  changes: Changes,
  places: readonly string[],
  resource?: JsonObject,
): readonly string[] {
  if (!resource) return places;
  const { unreadable = [], unshown = [] } = updating;
  const hidden = [
    ...unreadable.filter((p) => changes.touches(placeOf(updating, p)) || hasValue(resource, p)),
    ...unshown.filter(
      (p) => isObject(dig(resource, ...p.slice(0, -1))) && dig(resource, ...p) === undefined,
    ),
  ].map((path) => placeOf(updating, path));
  return places.flatMap((at) =>
    hidden.some((each) => isWithin(at, each)) ? [at] : hidden.filter((each) => isWithin(each, at)),
  );
}

/** The places at or in `at` that no setter gave in full. */
function leftOut(updating: Updating, changes: Changes, at: string): string[] {
  const isResource = at === placeOf(updating);
  if (!isResource && changes.gives(at)) return [];
  if (!isResource && !changes.touches(at)) return [at];
  // A body such as {"user": {...}} can be given whole, and still lack a field.
  const body = updating.wrapper ? dig(changes.data, updating.wrapper) : changes.data;
  const gaps = (name: string) =>
    isResource && dig(body, name) === undefined
      ? [at + pointer(name)]
      : leftOut(updating, changes, at + pointer(name));
  const variants = (updating.replaced ?? [])
    .filter(([path]) => placeOf(updating, path) === at)
    .map(([, names]) => names.flatMap(gaps));
  return variants.sort((a, b) => a.length - b.length)[0] ?? [at];
}
