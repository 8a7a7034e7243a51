/** The file system of Node, Bun and Deno. Nothing is imported, so that a browser can bundle it. */

import { UsageError } from "./errors.ts";

interface FileSystem {
  realpath(path: string): Promise<string>;
  stat(path: string): Promise<{ mode: number; isFile(): boolean }>;
  writeFile(path: string, data: AsyncIterable<Uint8Array>, options?: object): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  rm(path: string, options: object): Promise<void>;
}

/** Replaces a file only once all of its new content has arrived. */
export async function saveFile(path: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const { process } = globalThis as { process?: { getBuiltinModule?(name: string): unknown } };
  const files = process?.getBuiltinModule?.("node:fs/promises") as FileSystem | undefined;
  if (!files) throw new UsageError("There is no file system here. Use bytes() in place of save().");
  const target = await files.realpath(path).catch(() => path);
  const old = await files.stat(target).catch(() => undefined);
  // A device or a pipe is written to, never replaced.
  if (old && !old.isFile()) return files.writeFile(target, chunks);
  const partial = target.replace(/[^/\\]*$/, `.${crypto.randomUUID()}.part`);
  try {
    await files.writeFile(partial, chunks, { flag: "wx", mode: old?.mode });
    await files.rename(partial, target);
  } finally {
    await files.rm(partial, { force: true });
  }
}
