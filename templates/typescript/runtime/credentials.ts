/** Turns a client's credentials into the headers, query and cookies of one request. */

import { namesOf, type Token, type TokenCredential } from "./auth.ts";
import { AuthenticationError, UsageError } from "./errors.ts";
import { dig, isArray } from "./json.ts";
import { byteString, FORM, fromBase64, JSON_TYPE } from "./media.ts";
import type { Scheme } from "./operation.ts";
import { isCredentialName, withoutPrefix } from "./redaction.ts";
import type { Reply } from "./reply.ts";
import type { Outgoing } from "./request.ts";
import { apiError } from "./responses.ts";
import { untilAborted } from "./retries.ts";
import { checkedHeader, cookiePairs, percentEncode, queryPairs } from "./styles.ts";
import { absoluteUrl, below, percentDecode, shown } from "./urls.ts";

type Scopes = readonly string[];
type Pair = readonly [string, string];

const REFRESH_MARGIN = 300_000;
const MANAGEMENT_SCOPE = "https://management.azure.com/.default";

/** What the credentials add to a request. */
export interface Signature {
  headers: Record<string, string>;
  query: string[];
  cookies: string[];
}

/** Authenticates the attempts of one request. */
export class Authenticator {
  readonly #outgoing: Outgoing;
  readonly #send: (outgoing: Outgoing) => Promise<Reply>;
  readonly #tokenKeys = new Set<string>();
  #claims: string | undefined;
  #takesClaims = false;

  constructor(outgoing: Outgoing, send: (outgoing: Outgoing) => Promise<Reply>) {
    this.#outgoing = outgoing;
    this.#send = send;
  }

  async sign(): Promise<Signature> {
    const { settings, operation, home, url } = this.#outgoing;
    const signature: Signature = { headers: {}, query: [], cookies: [] };
    if (home.username || home.password) {
      const pair = [percentDecode(home.username), percentDecode(home.password)] as const;
      signature.headers["authorization"] = this.#basic(pair);
    }
    const options = settings.identity.optionsFor(operation, settings.service);
    const hasAny = options.length > 0 || Object.keys(settings.headers).some(isCredentialName);
    if (hasAny && url.protocol === "http:" && settings.isInsecure(operation.server)) {
      throw new UsageError(
        `${shown(home)} has no TLS, and the API also lists an https server. ` +
          "Pass baseUrl to say which of them gets the credentials.",
      );
    }
    for (const option of options) {
      const scheme = dig<Scheme>(settings.service.schemes, option);
      const text = await this.#text(option, scheme);
      const { location = "header", name = "" } = scheme;
      if (location === "query") signature.query.push(...queryPairs({ location, name }, text));
      else if (location === "cookie") {
        signature.cookies.push(...cookiePairs({ location, name, style: "cookie" }, text));
      } else {
        const header = scheme.kind === "api_key" ? name : "Authorization";
        signature.headers[header.toLowerCase()] = checkedHeader(header, text);
      }
    }
    return signature;
  }

  /** Takes note of a 401, and says whether it has earned another attempt. */
  challenged(reply: Reply): boolean {
    for (const key of this.#tokenKeys) this.#outgoing.settings.identity.forgetToken(key);
    const challenge = reply.headers.get("www-authenticate") ?? "";
    const claims = fromBase64(/\bclaims="([^"]+)"/.exec(challenge)?.[1] ?? "");
    const isNew = this.#takesClaims && !this.#claims && challenge.includes("insufficient_claims");
    if (!isNew || !claims?.length) return false;
    this.#claims = new TextDecoder().decode(claims);
    return true;
  }

  async #text(option: string, scheme: Scheme): Promise<string> {
    let value = this.#outgoing.settings.identity.credential(option);
    if (typeof value === "function") value = await value();
    if (scheme.kind === "basic") {
      const pair = typeof value === "string" ? value.split(/:(.*)/s, 2) : value;
      if (isPair(pair)) return this.#basic(pair);
      throw new UsageError(`${option} takes a [user, password] pair.`);
    }
    if (typeof value === "string") {
      this.#outgoing.secrets.add([value, withoutPrefix(value)]);
      return { api_key: "", bearer: "Bearer ", http: `${scheme.name} ` }[scheme.kind] + value;
    }
    const choices = this.#scopes(option, scheme);
    if (scheme.kind === "bearer" && typeof Object(value).getToken === "function") {
      return this.#fromSource(option, value as TokenCredential, choices[0] ?? []);
    }
    if (scheme.tokenUrl && isPair(value)) return this.#oauth(value, scheme.tokenUrl, choices);
    throw new UsageError(`${option} takes a string, or a function that gives one.`);
  }

  /** The sets of scopes that the operation accepts. Any one of them is enough. */
  #scopes(option: string, { scopes = [] }: Scheme): Scopes[] {
    const choices = (this.#outgoing.operation.security ?? [])
      .filter((way) => namesOf(way).includes(option))
      .map((way) => dig<Scopes | undefined>(way, option) ?? scopes);
    return choices.length ? [...new Map(choices.map((c) => [c.join(" "), c])).values()] : [scopes];
  }

  #basic([user, password]: Pair): string {
    const encoded = btoa(byteString(`${user}:${password}`));
    // Stripe's key is the user name, with no password.
    this.#outgoing.secrets.add([password || user, encoded]);
    return `Basic ${encoded}`;
  }

  async #cached(facts: unknown[], fetch: () => Promise<Token>): Promise<string> {
    const key = JSON.stringify(facts);
    this.#tokenKeys.add(key);
    const { settings, arguments: args } = this.#outgoing;
    const token = await untilAborted(() => settings.identity.token(key, fetch), args.signal);
    this.#outgoing.secrets.add(token.text);
    return `Bearer ${token.text}`;
  }

  #fromSource(option: string, source: TokenCredential, needed: Scopes): Promise<string> {
    const scopes = [...this.#azureScopes(needed)];
    this.#takesClaims = true;
    return this.#cached([option, scopes], async () => {
      const answer = await source.getToken(scopes, this.#claims ? { claims: this.#claims } : {});
      if (!answer) throw new UsageError(`${option} gave no token.`);
      const refreshAt = answer.refreshAfterTimestamp ?? answer.expiresOnTimestamp - REFRESH_MARGIN;
      return { text: answer.token, refreshAt };
    });
  }

  #azureScopes(needed: Scopes): Scopes {
    const { home, settings } = this.#outgoing;
    const own = [`https://${home.hostname}/.default`];
    if (settings.service.convention !== "azure-management") return needed.length ? needed : own;
    // Each of Azure's national clouds has its own management host and scope.
    if (home.hostname.startsWith("management.") && !home.hostname.includes(".core.")) return own;
    const declared = needed.filter((scope) => scope.endsWith("/.default"));
    return declared.length ? declared : [MANAGEMENT_SCOPE];
  }

  #oauth(client: Pair, tokenUrl: string, choices: Scopes[]): Promise<string> {
    const { home, secrets } = this.#outgoing;
    const url = absoluteUrl(tokenUrl, "The token URL", below(home, "/"));
    if (url.protocol === "http:" && home.protocol === "https:") {
      throw new UsageError("The token URL has no TLS. Pass a token, not the secret.");
    }
    secrets.add(client[1]);
    return this.#cached([url, client, choices], async () => {
      for (const scopes of choices.slice(0, -1)) {
        try {
          return await this.#clientToken(url, client, scopes);
        } catch (error) {
          if (!(error instanceof AuthenticationError && error.code === "invalid_scope"))
            throw error;
        }
      }
      return this.#clientToken(url, client, choices.at(-1) ?? []);
    });
  }

  /** OAuth2's client-credentials grant. */
  async #clientToken(url: URL, [id, secret]: Pair, scopes: Scopes): Promise<Token> {
    const inForm = (text: string) => percentEncode(text, " ").replaceAll(" ", "+");
    const scope = scopes.length ? `&scope=${percentEncode(scopes.join(" "))}` : "";
    const request: Outgoing = {
      ...this.#outgoing,
      operation: { method: "POST", path: "" },
      // Other calls may wait for this token, so the signal of one must not stop its fetch.
      arguments: { path: [] },
      allow: undefined,
      method: "POST",
      url,
      headers: { accept: JSON_TYPE, authorization: this.#basic([inForm(id), inForm(secret)]) },
      cookies: [],
      payload: { mediaType: FORM, pieces: [`grant_type=client_credentials${scope}`] },
      stream: false,
      tokenOrigin: url.origin,
    };
    const reply = await this.#send(request);
    const text = dig(reply.json, "access_token");
    if (!reply.ok || typeof text !== "string") {
      const kind = reply.status === 429 || reply.status >= 500 ? undefined : AuthenticationError;
      throw apiError(request, reply, kind, "No access token was given.");
    }
    const life = parseFloat(dig(reply.json, "expires_in")) * 1000;
    if (Number.isNaN(life)) return { text, refreshAt: Infinity };
    return { text, refreshAt: Date.now() + life - Math.min(REFRESH_MARGIN, life / 2) };
  }
}

/** What to pass to the client, if a refused request went without credentials. */
export function missingCredentials({ settings, operation, headers }: Outgoing): string {
  const { identity, service } = settings;
  const isSigned = Object.keys({ ...settings.headers, ...headers }).some(isCredentialName);
  if (isSigned || identity.optionsFor(operation, service).length) return "";
  const any = Object.keys(service.schemes ?? {}).map((option) => [option]);
  const ways = operation.security === null ? any : (operation.security ?? []).map(namesOf);
  const choices = new Set(ways.map((way) => way.join(" and ")).filter(Boolean));
  if (!choices.size) return "";
  const variables = [...new Set(ways.flat())].flatMap((o) => service.schemes?.[o]?.variables ?? []);
  const hint = variables.length
    ? ` A new client that is given none reads ${variables.join(", ")}.`
    : "";
  return `The client has no ${[...choices].join(" or ")}.${hint}`;
}

function isPair(value: unknown): value is Pair {
  return isArray(value) && value.length === 2 && value.every((item) => typeof item === "string");
}
