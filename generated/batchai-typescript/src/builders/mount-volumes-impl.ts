import * as builders from "./index.ts";
import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** Defines an object, which `attach()` hands to its parent. */
export class MountVolumesImpl<Parent> extends Builder<models.MountVolumes, Parent> {
  // GENMHASH:6A9DA504C5017A3BC191E7D50C84952C:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.MountVolumes>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:8E68202C0FA5009CE7514073B5C03B10:A6238AA3C098734974987ED253107B6E
  /** Shares in Azure Files. */
  withAzureFileShares(value: models.AzureFileShareReference[]): this {
    return this._set(["azureFileShares"], value);
  }

  // GENMHASH:CC9AC1DF34C064886993626F88FA96A3:7E661DDEFBEE08D21991B529406C6568
  /**
   * Shares in Azure Files.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineAzureFileShare(): builders.AzureFileShareReferenceNeedsAccountName<builders.AzureFileShareReferenceImpl<this>> {
    return this._append(["azureFileShares"], new builders.AzureFileShareReferenceImpl({}, this));
  }

  // GENMHASH:1E4DE8DF3172F5169B0316B1D8832EA1:865716027B177DAE94085532D25ECC16
  /** Blob containers. */
  withAzureBlobFileSystems(value: models.AzureBlobFileSystemReference[]): this {
    return this._set(["azureBlobFileSystems"], value);
  }

  // GENMHASH:40C1A37AD14C2FF8FE4CE308172D4E3E:4A6861BB43176DE7969061C5D7D86B75
  /**
   * Blob containers.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineAzureBlobFileSystem(): builders.AzureBlobFileSystemReferenceNeedsAccountName<builders.AzureBlobFileSystemReferenceImpl<this>> {
    return this._append(
      ["azureBlobFileSystems"],
      new builders.AzureBlobFileSystemReferenceImpl({}, this),
    );
  }

  // GENMHASH:075DA9BEC02FF630CCF435F22151D215:72F3A53F3798644A062FEA5421531053
  /** Batch AI file servers. */
  withFileServers(value: models.FileServerReference[]): this {
    return this._set(["fileServers"], value);
  }

  // GENMHASH:D004ACCA749BA59B4391304AEF4DF525:D305672D291CF4A36A35BA1FC3788B14
  /**
   * Batch AI file servers.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineFileServer(): builders.FileServerReferenceNeedsFileServer<builders.FileServerReferenceImpl<this>> {
    return this._append(["fileServers"], new builders.FileServerReferenceImpl({}, this));
  }

  // GENMHASH:3640CC5B2D238964D6F33475220800A2:681C98F3D694292D39C8740121ECFF60
  /** Anything else. */
  withUnmanagedFileSystems(value: models.UnmanagedFileSystemReference[]): this {
    return this._set(["unmanagedFileSystems"], value);
  }

  // GENMHASH:19603066BD9F1501C967CF336E63206B:F53101B63EEF4103947573EFEEF92F07
  /**
   * Anything else.
   *
   * Starts the definition of one more item; `attach()` comes back here.
   */
  defineUnmanagedFileSystem(): builders.UnmanagedFileSystemReferenceNeedsMountCommand<builders.UnmanagedFileSystemReferenceImpl<this>> {
    return this._append(
      ["unmanagedFileSystems"],
      new builders.UnmanagedFileSystemReferenceImpl({}, this),
    );
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
