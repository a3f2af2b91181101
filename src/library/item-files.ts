import { isUtf8 } from "node:buffer";
import { stringify } from "yaml";
import { HandoverError } from "../core/errors.ts";
import type { LibraryFile, LibraryKind } from "../core/library.ts";
import { sha256 } from "../store/hash.ts";

/** An item's bytes by path: one YAML file, or all that a skill bundle's folder holds. */
export type ItemFiles = ReadonlyMap<string, Buffer>;

/** The folder of a kind, in the data folder and in a project alike. */
export const folderOfKind = (kind: LibraryKind) => `${kind}s`;

/** Differs when any file is changed, added, removed or renamed. */
export function digestOf(files: ItemFiles): string {
  return sha256(JSON.stringify([...files].map(([path, bytes]) => `${sha256(bytes)} ${path}`).sort()));
}

export function yamlFileOf(item: { id: string }): ItemFiles {
  return new Map([[`${item.id}.yaml`, Buffer.from(stringify(item, { aliasDuplicateObjects: false, lineWidth: 110 }))]]);
}

export function encodeFiles(files: ItemFiles): LibraryFile[] {
  return [...files].map(([path, bytes]) =>
    isUtf8(bytes)
      ? { path, content: bytes.toString() }
      : { path, content: bytes.toString("base64"), encoding: "base64" },
  );
}

export function decodeFiles(files: LibraryFile[]): ItemFiles {
  // On macOS and Windows, names that differ only in case are one file.
  const names = files.map(({ path }) => path.toLowerCase());
  const second = files.find(({ path }, index) => names.indexOf(path.toLowerCase()) < index);
  if (second) {
    const problem = `Two files are named ${second.path}.`;
    throw new HandoverError({ code: "invalid-item", problem, fix: "Rename one, or leave it out." });
  }
  return new Map(files.map(({ path, content, encoding }) => [path, Buffer.from(content, encoding)]));
}
