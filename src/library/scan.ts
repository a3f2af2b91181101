import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { HandoverError, type Problem, problemOf } from "../core/errors.ts";
import { type Definition, type GeneratorParser, type LibraryKind, SKILL_FILE } from "../core/library.ts";
import { namesIn } from "../store/disk.ts";
import { Folder } from "../store/folder.ts";
import { define, NOT_OF_A_BUNDLE, refuseOversize } from "./definition.ts";
import type { ItemFiles } from "./item-files.ts";

const YAML = /\.(ya?ml|json)$/i;

/** An item as it lies on disk. `location` is its file, or a bundle's folder. */
export type Found = { id: string; fileName: string; location: string; files: ItemFiles } & (
  | { definition: Definition; fault?: undefined }
  | { definition?: undefined; fault: Problem }
);

class BundleFolder extends Folder {
  protected override skips(name: string): boolean {
    return NOT_OF_A_BUNDLE.test(name);
  }
}

/** Every item in a folder, each under an id of its own, whether it loads or not. */
export async function scan(kind: LibraryKind, folder: string, generators: GeneratorParser): Promise<Found[]> {
  const names = (await namesIn(folder)).filter((name) => !name.startsWith(".")).sort();
  const found: Found[] = [];
  for (const name of names) {
    // What cannot be looked at, such as a link that leads nowhere, fails to load and is listed with that fault.
    const entry = await stat(join(folder, name)).catch(() => null);
    const fits = kind === "skill" ? (entry?.isDirectory() ?? true) : (entry?.isFile() ?? true) && YAML.test(name);
    if (fits) found.push(await load(kind, folder, name, generators));
  }
  return found.map((item) => {
    const rivals = found.filter(({ id }) => id === item.id);
    const holder = rivals.find(({ id, fileName }) => fileName.replace(YAML, "") === id) ?? rivals[0] ?? item;
    if (holder === item) return item;
    const problem = `${item.fileName} has the id "${item.id}", and so has ${holder.fileName}.`;
    const fault = { code: "duplicate-id", problem, fix: "Give it another id." };
    return { ...item, id: item.fileName, definition: undefined, fault };
  });
}

async function load(kind: LibraryKind, folder: string, fileName: string, generators: GeneratorParser): Promise<Found> {
  const location = join(folder, fileName);
  const files = new Map<string, Buffer>();
  try {
    const [root, paths] = kind === "skill" ? [location, await pathsOfBundle(location)] : [folder, [fileName]];
    refuseOversize(await Promise.all(paths.map(async (path) => (await stat(join(root, path))).size)));
    for (const path of paths) files.set(path, await readFile(join(root, path)));
    const definition = define(kind, files, generators);
    if (kind === "skill" && definition.id !== fileName) {
      const problem = `${SKILL_FILE} gives the name "${definition.id}", but its folder is "${fileName}".`;
      throw new HandoverError({ code: "invalid-item", problem, fix: "Make the two the same." });
    }
    return { id: definition.id, fileName, location, files, definition };
  } catch (error) {
    return { id: fileName.replace(YAML, ""), fileName, location, files, fault: problemOf(error) };
  }
}

async function pathsOfBundle(location: string): Promise<string[]> {
  return (await new BundleFolder(location).list()).filter((path) => !NOT_OF_A_BUNDLE.test(path));
}
