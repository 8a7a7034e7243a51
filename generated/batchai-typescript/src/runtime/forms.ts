/** Writes the fields of a form. */

import { UsageError } from "./errors.ts";
import { dig, filterEntries, isArray, isNothing, isObject, jsonText, mapValues } from "./json.ts";
import type { JsonObject } from "./json.ts";
import { isJson, JSON_TYPE } from "./media.ts";
import type { Body, Param, Part } from "./operation.ts";
import { asTexts, queryPairs } from "./styles.ts";

export function partOf(body: Body, name: string): Part {
  return dig<Part | undefined>(body.parts, name) ?? {};
}

export function fieldsOf(value: unknown, body: Body): JsonObject {
  if (!isObject(value)) throw new UsageError("A form takes a plain object.");
  const given = filterEntries(value, (_, item) => !isNothing(item));
  return mapValues(given, (item, name) => (partOf(body, name).clears ? cleared(item) : item));
}

/** A value with each empty list as "", which is how Stripe is told to clear one. */
function cleared(value: unknown): unknown {
  if (isArray(value)) return value.length ? value.map(cleared) : "";
  return isObject(value) ? mapValues(value, cleared) : value;
}

/** How a field is written, if the API gives it a style and not a media type. */
export function styled(name: string, { style, explode }: Part): Param | undefined {
  if (style === undefined && explode === undefined) return undefined;
  return { location: "query", name, style, explode };
}

/** A part's media type, unless the API gives a choice. */
export function declaredType({ contentType }: Part): string | undefined {
  return contentType && !/[,*]/.test(contentType) ? contentType : undefined;
}

/** The text and media type of a field with no style: one for each item of a list. */
export function documents(
  name: string,
  value: unknown,
  part: Part,
): [string, string | undefined][] {
  const declared = declaredType(part);
  if (part.text && typeof value === "string") return [[value, declared]];
  const asJson = isJson(declared ?? "");
  const items = isArray(value) && (!asJson || value.some(isObject)) ? value : [value];
  return items
    .filter((item) => !isNothing(item))
    .map((item) =>
      asJson || isObject(item) || isArray(item)
        ? [jsonText(item), declared ?? JSON_TYPE]
        : [String(asTexts(item, { location: "query", name })), declared],
    );
}

/** The encoded pairs of an `application/x-www-form-urlencoded` document. */
export function formPairs(value: unknown, body: Body): string[] {
  return Object.entries(fieldsOf(value, body)).flatMap(([name, item]) => {
    const part = partOf(body, name);
    const param = styled(name, part);
    if (param) return queryPairs(param, item);
    const texts = documents(name, item, part).map(([text]) => text);
    return queryPairs({ location: "query", name }, texts);
  });
}
