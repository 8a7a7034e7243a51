/** An Azure resource that lives inside another. */
export interface ProxyResource {
  /** Its full Azure resource id. */
  readonly id?: string;

  /** Its name. */
  readonly name?: string;

  /** Its Azure resource type. */
  readonly type?: string;
}
