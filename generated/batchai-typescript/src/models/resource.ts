/** An Azure resource with a region and tags of its own. */
export interface Resource {
  /** Its full Azure resource id. */
  readonly id?: string;

  /** Its name. */
  readonly name?: string;

  /** Its Azure resource type. */
  readonly type?: string;

  /** The region that hosts it. */
  readonly location?: string;

  /** Labels of your own choosing. */
  readonly tags?: { [key: string]: string };
}
