import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";

/** `withMountCommand` comes next. */
export interface UnmanagedFileSystemReferenceNeedsMountCommand<Next> {
  /** The command, without the mount point. */
  withMountCommand(value: string): UnmanagedFileSystemReferenceNeedsRelativeMountPath<Next>;
}

/** `withRelativeMountPath` comes next. */
export interface UnmanagedFileSystemReferenceNeedsRelativeMountPath<Next> {
  /** Where to mount it, below the mount root. */
  withRelativeMountPath(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class UnmanagedFileSystemReferenceImpl<Parent> extends Builder<models.UnmanagedFileSystemReference, Parent> {
  protected override readonly _required = {
    withMountCommand: ["mountCommand"],
    withRelativeMountPath: ["relativeMountPath"],
  };

  // GENMHASH:EEFC3E9942F4B4F94AA6660E238C2204:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.UnmanagedFileSystemReference>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:5A0BCA322B5E6CD839CDCD1877F81D6A:1E1EB29880E8B4240E37989633D360F1
  /** The command, without the mount point. */
  withMountCommand(value: string): this {
    return this._set(["mountCommand"], value);
  }

  // GENMHASH:EC4198FB23C3A263609BA856D7F27D52:3C33DF251C92D32BB690F8621A40A58E
  /** Where to mount it, below the mount root. */
  withRelativeMountPath(value: string): this {
    return this._set(["relativeMountPath"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
