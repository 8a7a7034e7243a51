/** How far Azure has come in setting it up. */
export type FileServerProvisioningState =
  | "creating"
  | "updating"
  | "deleting"
  | "succeeded"
  | "failed"
  | (string & {});
