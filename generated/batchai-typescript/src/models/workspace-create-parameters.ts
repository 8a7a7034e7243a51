/** A request for a new workspace. */
export interface WorkspaceCreateParameters {
  /** The region that hosts it. */
  location: string;

  /** Labels of your own choosing. */
  tags?: { [key: string]: string };
}
