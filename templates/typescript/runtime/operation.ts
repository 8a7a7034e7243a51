/** Descriptions of operations and of the service, which the session carries out. */

export type Location = "path" | "query" | "querystring" | "header" | "cookie";

/** What a body is declared to be. `data` is any JSON value but a string. */
export type Kind = "any" | "bytes" | "data" | "string";

/** A response's kind for each media type. A bare kind is JSON's, and null is no body. */
export type Contents = Kind | Readonly<Record<string, Kind>> | null;

/** Names that lead into JSON data. */
export type Path = readonly string[];

/** The client options that are sent together, alone or each with its scopes. */
export type Requirement = readonly string[] | Readonly<Record<string, readonly string[]>>;

/** A parameter that comes from the client, or is not written in OpenAPI's default way. */
export interface Param {
  location: Location;
  name: string;
  style?: string | undefined;
  explode?: boolean | undefined;
  /** What percent-encoding spares: nothing, reserved characters, slashes or all. */
  escape?: "all" | "reserved" | "slashes" | "none";
  /** How a `Date` is written, if not as an RFC 3339 date-time. */
  format?: "base64url" | "date" | "date-time-rfc1123" | "unixtime";
  /** Set when the value is written as a document and not in a style. */
  mediaType?: string;
  /** The client option that gives the value. */
  client?: string;
  default?: unknown;
  /** Whether a call fails when a client option has no value, or a list no items. */
  required?: boolean;
  secret?: boolean;
  /** Joins each list inside a list, which would otherwise be written as JSON. */
  itemStyle?: string;
}

/** How one property of a form or multipart body is written. */
export interface Part {
  contentType?: string;
  style?: string;
  explode?: boolean;
  file?: boolean;
  /** It is a document in a string, such as JSON: sent as it is, and not as a file. */
  text?: boolean;
  /** An empty list in it is sent as the empty string. */
  clears?: boolean;
}

/** A request body. Its media type decides how it is written. */
export interface Body {
  mediaType: string;
  /** By property. For a list, by position, with `*` for all other items. */
  parts?: Readonly<Record<string, Part>>;
  /** Bytes and text are sent as they are, whatever the media type. */
  raw?: boolean;
  /** It is required and may be null, so null does not mean that there is none. */
  sendsNull?: boolean;
  /** For a union: the property that holds the tag. */
  discriminator?: string;
  /** The properties of each of its variants, by tag. */
  variants?: Readonly<Record<string, readonly string[]>>;
  /** The media type for each kind of value that does not fit the first one. */
  others?: Partial<Record<"object" | "list" | "text" | "bytes" | "files", string>>;
}

/** How the spec says that a list continues. Each page is read for more than that. */
export interface Paging {
  style: "single" | "link" | "cursor" | "last_item" | "offset" | "page";
  /** Where the array is; nothing if it is the body. */
  items?: Path;
  /** Where the next link or cursor is; for `last_item`, inside that item. */
  next?: Path;
  /** Where the cursor, offset or page goes: `query`, `header` or `body`, and a name. */
  send?: Path;
  /** Of a cursor in several parts: where each goes and comes from, written like `send`. */
  parts?: readonly (readonly [Path, Path])[];
  /** A flag that is false on the last page. */
  more?: Path;
  /** The first offset or page number, unless the call gave one. */
  first?: number;
  /** Fetches later pages, with the link as one of its path values. */
  operation?: Operation;
  /** The first call's query parameters that `operation` takes too. */
  keeps?: readonly string[];
  /** The response header that holds the next link or cursor, in place of `next`. */
  header?: string;
  /** The number of items in the whole list, where its name is not a usual one. */
  total?: Path;
  /** The same for the number of pages. */
  pages?: Path;
  /** Where the page size goes, written like `send`. */
  size?: Path;
  /** The flag, written like `send`, that makes the answer a stream of lines. */
  stream?: Path;
  /** A next link to the same path is sent the same method and body, not a GET. */
  resend?: boolean;
  /** Fields that a page has beside its items, and that are not about paging. */
  beside?: readonly string[];
}

/** A job that reports its own status, as `fluentgen.yaml` describes it. */
export interface PolledJob {
  field: Path;
  /** The statuses of success, in lower case. */
  done: readonly string[];
  failed?: readonly string[];
  /** Reads the job. Its first path values are those of the call that started it. */
  operation?: Operation;
  /** The field of the first response that gives the last path value. */
  key?: Path;
  /** The first call's query parameters that `operation` takes too. */
  keeps?: readonly string[];
}

/** How a long-running operation ends. */
export interface Polling {
  result?: Kind;
  finalStateVia?: string;
  /** The user said that it is long-running, so a status in its body is the job's. */
  configured?: boolean;
  job?: PolledJob;
}

/** How a builder's changes are sent. Places are JSON Pointers into the body. */
export interface Updating {
  /** What the service does with a body: see the documentation of updates. */
  format: "body" | "fields" | "json-patch" | "merge-patch" | "objects" | "put" | "strategic-merge";
  mediaType?: string;
  /** The media type of JSON Patch, if the operation takes that too. */
  jsonPatch?: string;
  /** Reads the resource. */
  read?: Operation;
  /** The field of that answer which holds the resource, if it is not all of it. */
  readEnvelope?: string;
  /** The update's parameters that `read` gets too. */
  shared?: readonly string[];
  /** Whether the update's answer should be the resource. */
  givesResource?: boolean;
  answerEnvelope?: string;
  /** The field of the body that holds the resource, if it is not all of it. */
  wrapper?: string;
  /** For `fields`, the objects that the service merges all the same. */
  merged?: readonly string[];
  /** The field by which the items of each list are merged; empty for a set of values. */
  mergeKeys?: Readonly<Record<string, string>>;
  /** Where the resource shows a field that the body has under another name. */
  sources?: Readonly<Record<string, Path>>;
  /** Fields that the resource shows in another form than the body takes. */
  unreadable?: readonly Path[];
  /** Without a read, the fields of the body that a listed or created resource may lack. */
  unshown?: readonly Path[];
  /**
   * The path and the fields of each object that is replaced, but may not be known. The resource's
   * own path is empty, and is there once for each variant of a union.
   */
  replaced?: readonly (readonly [Path, readonly string[]])[];
  /** The only fields that the body may have, if it is closed. */
  accepted?: readonly string[];
  /** The query parameter that lists the changed fields. */
  mask?: string;
  /** Whether the operation requires If-Match. */
  needsEtag?: boolean;
}

/** One request and its possible answers. */
export interface Operation {
  method: string;
  /** A template, perhaps with a fixed `?query`. */
  path: string;
  /** Where each option of the method goes, and under which name. */
  options?: Readonly<Record<string, readonly [Location | "body" | "content type", string?]>>;
  /** The options that a call must give. */
  required?: readonly string[];
  params?: readonly Param[];
  body?: Body | undefined;
  /** Successes, by status, by range (`2XX`) or `default`. */
  responses?: Readonly<Record<string, Contents>> | undefined;
  errors?: Readonly<Record<string, Contents>>;
  /** Alternatives. Null where the API does not say: the client sends all that it has. */
  security?: readonly Requirement[] | null;
  /** Used in place of the service's, unless the client has a `baseUrl`. */
  server?: Server;
  paging?: Paging;
  polling?: Polling;
  updating?: Updating;
  /** The body of its 202 has another type than its result. */
  otherWhenAccepted?: boolean;
  /** The items of its stream may have an `error` as their data. */
  itemsHaveErrors?: boolean;
  /** False if the user said that it is not long-running, whatever it answers. */
  waits?: boolean;
}

/** A URL template. If it is relative or empty, the client needs a `baseUrl`. */
export interface Server {
  url: string;
  /** The client option and the default of each variable. */
  variables?: Readonly<Record<string, { client: string; default?: string }>>;
  /** It has no TLS though the API has a server that does, so it gets no credentials. */
  insecure?: boolean;
  /** What replaces it in each environment, unless it serves them all. */
  environments?: Readonly<Record<string, Server>>;
}

/** A way to authenticate. */
export interface Scheme {
  kind: "api_key" | "basic" | "bearer" | "http";
  location?: Location;
  /** An API key's name on the wire, or the name of an `http` scheme. */
  name?: string;
  /** Where an id and a secret are exchanged for a bearer token. */
  tokenUrl?: string;
  scopes?: readonly string[];
  /** The environment variable that holds it, or one for each half of a pair. */
  variables?: readonly string[];
}

/** What all operations of an API share. */
export interface Service {
  userAgent: string;
  server: Server;
  /** By client option. */
  schemes?: Readonly<Record<string, Scheme>>;
  convention?: "azure" | "azure-management" | "google";
  /** The environment variable that stands in for `baseUrl`. */
  baseUrlVariable?: string;
  /** The client option that picks one of the server's environments. */
  environmentOption?: string;
  /** The client options that are neither settings nor credentials. */
  values?: readonly string[];
  /** Properties that tell variants apart. Some servers need them first in an object. */
  discriminators?: readonly string[];
  /** Properties that the API marks as secret. */
  secretFields?: readonly string[];
}
