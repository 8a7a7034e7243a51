/** One named detail. */
export interface NameValuePair {
  /** Its name. */
  name?: string;

  /** Its value. */
  value?: string;
}
