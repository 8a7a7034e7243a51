/** The kinds of credentials that a client takes, and which of them a call sends. */

import { filterEntries, isArray, isNothing, type JsonObject } from "./json.ts";
import type { Location, Operation, Requirement, Scheme, Service } from "./operation.ts";

/** A key or token, or a function that gives it for each request. */
export type Secret = string | (() => string | Promise<string>);

type Pair = readonly [string, string];

/** A user and a password, or a function that gives them for each request. */
export type BasicAuth = Pair | (() => Pair | Promise<Pair>);

/** A source of tokens, such as any credential of `@azure/identity`. */
export interface TokenCredential {
  getToken(scopes: string[], options?: { claims?: string }): Promise<AccessToken | null>;
}

/** A token. Its times are in milliseconds since 1970. */
interface AccessToken {
  token: string;
  expiresOnTimestamp: number;
  refreshAfterTimestamp?: number | undefined;
}

/** A token, a source of tokens, or an OAuth2 client's id and secret. */
export type BearerAuth = Secret | TokenCredential | Pair;

export interface Token {
  text: string;
  /** In milliseconds since 1970. */
  refreshAt: number;
}

/** The credentials of one user of the service. */
export class Identity {
  /** By client option. */
  readonly #credentials: JsonObject;
  /**
   * The options that were given last. An older credential is sent only where an operation
   * needs it together with one of these, as an application's key goes with a user's token.
   */
  readonly #current: readonly string[];
  readonly #tokens = new Map<string, Promise<Token>>();

  constructor(credentials: JsonObject = {}, current: readonly string[] = []) {
    this.#credentials = credentials;
    this.#current = current;
  }

  /** Another identity. `inHeaders` are the options that were given as plain headers. */
  replaced(given: JsonObject, inHeaders: readonly string[]): Identity {
    const kept = filterEntries(this.#credentials, (name) => !inHeaders.includes(name));
    const all = filterEntries({ ...kept, ...given }, (_, v) => !isNothing(v) && v !== "");
    return new Identity(all, [...Object.keys(given).filter((name) => name in all), ...inHeaders]);
  }

  credential(option: string): unknown {
    return this.#credentials[option];
  }

  /** The credentials to send: the first alternative that this identity has. */
  optionsFor({ security = [] }: Operation, { schemes = {} }: Service): string[] {
    const isHeld = (name: string) => name in this.#credentials;
    const isCurrent = (name: string) => this.#current.includes(name);
    if (security === null) {
      const given = Object.entries(schemes).filter(([name]) => isCurrent(name) && isHeld(name));
      const byPlace = new Map(given.reverse().map(([name, s]) => [placeOf(s).join(), name]));
      return [...byPlace.values()].sort();
    }
    const way = security
      .map(namesOf)
      .find((names) => names.some(isCurrent) && names.every((n) => isCurrent(n) || isHeld(n)));
    return way?.filter(isHeld) ?? [];
  }

  /** A token that is kept under `key`. Calls that need the same one wait for one fetch. */
  async token(key: string, fetch: () => Promise<Token>): Promise<Token> {
    const kept = this.#tokens.get(key);
    const token = await kept?.catch(() => undefined);
    if (token && Date.now() < token.refreshAt) return token;
    const latest = this.#tokens.get(key);
    const pending = latest && latest !== kept ? latest : fetch();
    this.#tokens.set(key, pending);
    return pending;
  }

  forgetToken(key: string): void {
    this.#tokens.delete(key);
  }
}

export function namesOf(requirement: Requirement): readonly string[] {
  return isArray(requirement) ? (requirement as readonly string[]) : Object.keys(requirement);
}

/** The location and the name that a credential is sent under. Headers are in lower case. */
export function placeOf({ kind, location = "header", name = "" }: Scheme): [Location, string] {
  if (kind !== "api_key") return ["header", "authorization"];
  return [location, location === "header" ? name.toLowerCase() : name];
}

/** The names of the headers, query parameters or cookies that hold credentials. */
export function credentialNames({ schemes = {} }: Service, location: Location): string[] {
  const places = Object.values(schemes).map(placeOf);
  const always = location === "header" ? ["authorization", "cookie"] : [];
  return [...always, ...places.filter(([where]) => where === location).map(([, name]) => name)];
}
