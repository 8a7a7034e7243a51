import type * as models from "../models/index.ts";
import { Builder } from "../runtime/index.ts";
import type { Identified } from "../runtime/index.ts";

/** `withFileServer` comes next. */
export interface FileServerReferenceNeedsFileServer<Next> {
  /**
   * The server to mount.
   *
   * Takes an id, or a resource that has one.
   */
  withFileServer(
    value: models.ResourceId | Identified,
  ): FileServerReferenceNeedsRelativeMountPath<Next>;
}

/** `withRelativeMountPath` comes next. */
export interface FileServerReferenceNeedsRelativeMountPath<Next> {
  /** Where to mount it, below the mount root. */
  withRelativeMountPath(value: string): Next;
}

/** Defines an object, which `attach()` hands to its parent. */
export class FileServerReferenceImpl<Parent> extends Builder<models.FileServerReference, Parent> {
  protected override readonly _required = {
    withFileServer: ["fileServer"],
    withRelativeMountPath: ["relativeMountPath"],
  };

  // GENMHASH:2C2AF1CBA5FB2D9963CBFF8D83AE1C37:0979150DEDEE1E3CBB9D2D4144B81E93
  constructor(inner: Partial<models.FileServerReference>, parent: Parent) {
    super(inner, parent);
  }

  // GENMHASH:27216D29E8BB6CA1B1D23489E01764F5:E29012568D972CE9F17B4D2FEB35C8DD
  /**
   * The server to mount.
   *
   * Takes an id, or a resource that has one.
   */
  withFileServer(value: models.ResourceId | Identified): this {
    return this._setId(["fileServer"], "id", value);
  }

  // GENMHASH:98B05F03C30519F02234D2C10CC49999:02337246E1F325B29542C1FC14133B43
  /** The directory to take from it; its root unless set. */
  withSourceDirectory(value: string): this {
    return this._set(["sourceDirectory"], value);
  }

  // GENMHASH:EC4198FB23C3A263609BA856D7F27D52:3C33DF251C92D32BB690F8621A40A58E
  /** Where to mount it, below the mount root. */
  withRelativeMountPath(value: string): this {
    return this._set(["relativeMountPath"], value);
  }

  // GENMHASH:0AF792B104B23FE66E7568182D763156:94BFEFDF6726F7A7D6419D03A686A311
  /** Extra options for the mount command. */
  withMountOptions(value: string): this {
    return this._set(["mountOptions"], value);
  }

  // GENMHASH:66F3D311D34A095EB87B5DE2E2988289:CA7811CCF38A7AE356DDFC4A692B4AF4
  /** Adds the definition to its parent, and returns the parent. */
  attach(): Parent {
    return this._attach();
  }
}
