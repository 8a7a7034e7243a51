/** How far Azure has come in setting it up. */
export type ProvisioningState =
  | "creating"
  | "deleting"
  | "succeeded"
  | "failed"
  | (string & {});
