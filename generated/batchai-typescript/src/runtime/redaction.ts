/** Keeps secrets out of errors. */

import { isArray, isObject } from "./json.ts";

const MASK = "***";
const SHORTEST_ECHO = 8;
// Specs often fail to mark a secret, and plain data carries no marks at all.
const SENSITIVE =
  /passw(or)?d|passphrase|secret$|(?<!page|next)token$|authorization|cookie|(api|access|account|private|secret|subscription|auth).?key$|signature|^sig$/i;
const HARMLESS_HEADER = /accept|content-|connection|user-agent|version/i;
const CREDENTIAL_NAME =
  /auth(?!or$)|cookie|passw|secret|session|signature|(?<!page|next)token$|(api|access|account|app|application|private|subscription).?key$|^(x-)?key$/i;

/** Whether a header or query parameter of this name usually holds a credential. */
export function isCredentialName(name: string): boolean {
  return CREDENTIAL_NAME.test(name);
}

/** The secret values of one call. */
export class Secrets {
  readonly #texts = new Set<string>();
  /** Any header of the client may be a key, so messages show none of them. */
  readonly #private = new Set<string>();
  readonly #fields: readonly string[];
  /** Searched only when text is shown, which most calls never do. */
  readonly #data: unknown[];

  constructor(fields: readonly string[] | undefined, ...data: unknown[]) {
    this.#fields = fields ?? [];
    this.#data = data;
  }

  add(value: unknown): void {
    if (isObject(value) || isArray(value)) Object.values(value).forEach((item) => this.add(item));
    else if (typeof value === "string" && value) this.#texts.add(value);
  }

  addHeaders(headers: Readonly<Record<string, string>>): void {
    for (const [name, value] of Object.entries(headers)) {
      const cookies = name === "cookie" ? value.split(/(?:^|;)[^=]*=/) : [];
      const texts = [value, withoutPrefix(value)].filter(Boolean);
      this.add(cookies.filter((text) => text.length >= SHORTEST_ECHO));
      if (isCredentialName(name)) this.add(texts);
      else if (!HARMLESS_HEADER.test(name)) texts.forEach((text) => this.#private.add(text));
    }
  }

  has(text: string): boolean {
    return this.#all().has(text);
  }

  /** The text without any secret of the call or of `answer`, however that was escaped. */
  hide(text: string, answer?: unknown): string {
    const secrets = [...this.#all(), ...this.#private, ...this.#secretsIn(answer)];
    return masked(text, secrets, 4).replace(/([?&]([^?&=\s]+)=)[^&\s'"]+/g, (pair, start, name) =>
      SENSITIVE.test(name) ? start + MASK : pair,
    );
  }

  /** As `hide`, for an answer that programs read: it changes as little as it can. */
  hideEcho(text: string): string {
    return masked(text, [...this.#all()], SHORTEST_ECHO);
  }

  #all(): Set<string> {
    this.add(this.#secretsIn(this.#data.splice(0)));
    return this.#texts;
  }

  #secretsIn(data: unknown): string[] {
    if (!isObject(data) && !isArray(data)) return [];
    return Object.entries(data).flatMap(([name, item]) => {
      if (typeof item !== "string") return this.#secretsIn(item);
      return item && (SENSITIVE.test(name) || this.#fields.includes(name)) ? [item] : [];
    });
  }
}

/** A credential without a word such as `Bearer` before it. */
export function withoutPrefix(value: string): string {
  return value.replace(/^\S+ /, "");
}

/** A secret below the `shortest` length is hidden only where it is a whole word. */
function masked(text: string, secrets: readonly string[], shortest: number): string {
  const forms = secrets.flatMap(formsOf).sort((a, b) => b.length - a.length);
  for (const form of forms) {
    const pattern =
      form.length < shortest ? new RegExp(`(?<!\\w)${escaped(form)}(?!\\w)`, "g") : form;
    text = text.replaceAll(pattern, MASK);
  }
  return text;
}

function formsOf(secret: string): string[] {
  const inForm = new URLSearchParams({ "": secret }).toString().slice(1);
  const inUrl = inForm.replaceAll("+", "%20");
  const inJson = JSON.stringify(secret).slice(1, -1);
  return [secret, inForm, inUrl, inUrl.replaceAll("%2F", "/"), inJson];
}

/** A text as a regular expression that matches it. */
export function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
