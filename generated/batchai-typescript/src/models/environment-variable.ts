/** A variable to set for a command. */
export interface EnvironmentVariable {
  /** Its name. */
  name: string;

  /** Its value. */
  value: string;
}
