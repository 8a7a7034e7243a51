/** Carries out an update: reads first where it must, and shows the result afterwards. */

import { Changes, without } from "./changes.ts";
import { SdkError, UsageError } from "./errors.ts";
import { send } from "./exchange.ts";
import { dig, filterEntries, isFilled, isNothing, isObject, parseJson } from "./json.ts";
import type { JsonObject } from "./json.ts";
import type { Operation, Updating } from "./operation.ts";
import { Settings } from "./options.ts";
import { inMediaType, patchFor } from "./patches.ts";
import { withoutFiles } from "./payload.ts";
import { settle } from "./pending.ts";
import type { Reply } from "./reply.ts";
import { type Arguments, keptQuery, prepare } from "./request.ts";

/** The update that a call is, if its body is a builder's changes. */
export function updateOf(
  settings: Settings,
  { updating }: Operation,
  args: Arguments,
): Update | undefined {
  return updating && args.body instanceof Changes
    ? new Update(settings, updating, args, args.body)
    : undefined;
}

export class Update {
  readonly #settings: Settings;
  readonly #updating: Updating;
  readonly #arguments: Arguments;
  readonly #changes: Changes;

  constructor(settings: Settings, updating: Updating, args: Arguments, changes: Changes) {
    this.#settings = settings;
    this.#updating = inMediaType(updating, settings.headers["content-type"]);
    this.#arguments = args;
    this.#changes = changes;
  }

  /** The arguments to send, with a real body in place of the changes. */
  async arguments(): Promise<Arguments> {
    const { read, mask } = this.#updating;
    let { header = {}, query = {} } = this.#arguments;
    let patch = patchFor(this.#updating, this.#changes, read ? undefined : this.#held);
    if (patch.needs.length && read) {
      const reply = await this.#read(read);
      const current = this.#resourceIn(parseJson(reply.text, true));
      if (!current) {
        throw new SdkError(
          "Reading the resource did not give its data, so the update could erase its other " +
            "fields. Nothing was changed.",
        );
      }
      patch = patchFor(this.#updating, this.#changes, current);
      header = this.#guarded(header, reply, current);
    }
    if (mask && isNothing(query[mask]) && isObject(patch.body)) {
      if (!isFilled(patch.body))
        throw new UsageError("The update sets nothing, and an empty mask means all.");
      query = { ...query, [mask]: Object.keys(patch.body).join() };
    }
    return { ...this.#arguments, body: patch.body, contentType: patch.mediaType, header, query };
  }

  /** The update's answer. If that lacks the resource, it is read again or worked out. */
  async result(answer: unknown): Promise<unknown> {
    const { read, givesResource, answerEnvelope: envelope } = this.#updating;
    const { resource } = this.#changes;
    if (givesResource ? isFilled(envelope ? dig(answer, envelope) : answer) : !resource)
      return answer;
    // The write is done, and must not look failed because this read is.
    const isStale = read && (!givesResource || isNothing(answer));
    const reply = isStale ? await this.#read(read).catch(() => undefined) : undefined;
    const fresh = this.#resourceIn(reply?.json) ?? this.#expected();
    if (givesResource) return envelope ? { [envelope]: fresh } : fresh;
    if (resource) resource.inner = fresh;
    return answer;
  }

  get #held(): JsonObject | undefined {
    const data = this.#changes.resource?.inner;
    return isObject(data) ? data : undefined;
  }

  /** The resource with the changes made here, for when the service does not show it. */
  #expected(): JsonObject {
    const { wrapper, unreadable = [] } = this.#updating;
    const held = this.#held ?? {};
    const body = this.#changes.applied(wrapper ? { [wrapper]: held } : held, this.#changes.data);
    const data = unreadable.reduce(without, wrapper ? dig(body, wrapper) : body);
    return { ...held, ...withoutFiles(data) };
  }

  async #read(operation: Operation): Promise<Reply> {
    const { path, signal, query, header, cookie } = this.#arguments;
    const shared = (values?: JsonObject) =>
      filterEntries(values, (name) => this.#updating.shared?.includes(name) ?? false);
    const own = {
      path,
      signal,
      query: keptQuery(this.#settings, query, this.#updating.shared),
      header: shared(header),
      cookie: shared(cookie),
    };
    const { service, withoutSingleUse } = this.#settings;
    const outgoing = prepare(
      new Settings(service, withoutSingleUse, this.#settings),
      operation,
      own,
    );
    return settle(outgoing, await send(outgoing), true);
  }

  #resourceIn(data: unknown): JsonObject | undefined {
    const { readEnvelope } = this.#updating;
    const inside = readEnvelope ? dig(data, readEnvelope) : data;
    return isObject(inside) ? inside : undefined;
  }

  /** Headers that make the write fail if the resource has changed since it was read. */
  #guarded(headers: JsonObject, reply: Reply, current: JsonObject): JsonObject {
    const isIfMatch = (name: string) => name.toLowerCase() === "if-match";
    if (Object.entries(headers).some(([name, value]) => isIfMatch(name) && value)) return headers;
    const others = filterEntries(headers, (name) => !isIfMatch(name));
    if ("if-match" in this.#settings.headers) return others;
    // A field called `etag` is meant for the header only where the API has that header.
    const tags = [
      reply.headers.get("etag"),
      Object.keys(headers).some(isIfMatch) && current["etag"],
    ];
    // If-Match compares strongly, so a weak tag would never match (RFC 9110, 13.1.1).
    const strong = tags.find((tag) => typeof tag === "string" && /^(?!W\/)./i.test(tag));
    if (strong) return { ...others, "If-Match": strong };
    if (!this.#updating.needsEtag) return others;
    throw new UsageError(
      "The service gave no strong entity tag for If-Match. Pass one to apply().",
    );
  }
}
