import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { HandoverError } from "../core/errors.ts";
import type { Generator } from "../core/library.ts";
import { fileNameOf } from "../core/paths.ts";
import { Folder } from "../store/folder.ts";
import { readGeneratorFile } from "./yaml.ts";

export type Library = {
  /** Those that load. The user's own replace shipped ones of the same id. */
  generators(): Promise<Generator[]>;
  generator(id: string): Promise<Generator>;
};

async function yamlFilesIn(folder: string): Promise<string[]> {
  const paths = await new Folder(folder).list();
  return paths.filter((path) => /^[^.][^/]*\.(ya?ml|json)$/i.test(path)).map((path) => join(folder, path));
}

export function openLibrary(home: string): Library {
  const folders = [fileURLToPath(new URL("../../generators", import.meta.url)), join(home, "generators")];
  const files = async () => (await Promise.all(folders.map(yamlFilesIn))).flat();

  async function generators(): Promise<Generator[]> {
    const read = await Promise.allSettled((await files()).map(readGeneratorFile));
    const loaded = read.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    return [...new Map(loaded.map((generator) => [generator.id, generator])).values()];
  }

  async function generator(id: string): Promise<Generator> {
    // A file named after the id says why it does not load, where the list would pass over it.
    const named = (await files()).findLast((path) => fileNameOf(path).replace(/\.\w+$/, "") === id);
    const direct = named ? await readGeneratorFile(named) : null;
    if (direct?.id === id) return direct;
    const all = await generators();
    const found = all.find((each) => each.id === id);
    if (found) return found;
    throw new HandoverError({
      code: "unknown-generator",
      problem: `There is no generator "${id}".`,
      fix: `Choose one of ${all.map((each) => each.id).join(", ")}, or give the path of a YAML file.`,
    });
  }

  return { generators, generator };
}
