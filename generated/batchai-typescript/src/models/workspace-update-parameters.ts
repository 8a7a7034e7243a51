/** A request to change a workspace. */
export interface WorkspaceUpdateParameters {
  /** Labels of your own choosing. */
  tags?: { [key: string]: string };
}
