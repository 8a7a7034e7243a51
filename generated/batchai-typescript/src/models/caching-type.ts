/** What the host caches. */
export type CachingType =
  | "none"
  | "readonly"
  | "readwrite"
  | (string & {});
