/** What a quota is called. */
export interface UsageName {
  /** Its name for programs. */
  readonly value?: string;

  /** Its name for people. */
  readonly localizedValue?: string;
}
