/** The storage tier of the disks. */
export type StorageAccountType =
  | "Standard_LRS"
  | "Premium_LRS"
  | (string & {});
