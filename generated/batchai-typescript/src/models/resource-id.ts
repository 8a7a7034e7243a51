/** A pointer to another Azure resource. */
export interface ResourceId {
  /** Its full Azure resource id. */
  id: string;
}
