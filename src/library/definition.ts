import { isUtf8 } from "node:buffer";
import { HandoverError } from "../core/errors.ts";
import {
  AgentProfileSchema,
  type Definition,
  type GeneratorParser,
  type LibraryKind,
  SKILL_FILE,
  SkillHeadSchema,
} from "../core/library.ts";
import { folderOf } from "../core/paths.ts";
import { flawsOf, type Vocabulary } from "./flaws.ts";
import type { ItemFiles } from "./item-files.ts";
import { parseYaml } from "./yaml.ts";

const MAX_FILES = 500;
const MAX_MEGABYTES = 3;

/** What version control, Python and file managers leave in a folder. It is neither read, approved nor run. */
export const NOT_OF_A_BUNDLE = /(^|\/)(\.git|node_modules|__pycache__|\.DS_Store|Thumbs\.db)(\/|$)/;

/** What an item's files say. It loads if this does not throw. */
export function define(kind: LibraryKind, files: ItemFiles, generators: GeneratorParser): Definition {
  refuseOversize([...files.values()].map(({ length }) => length));
  if (kind === "skill") return defineBundle(files);
  const [path, ...others] = files.keys();
  if (!path || others.length > 0) throw invalid(`One ${kind} is one file, not ${files.size}.`, "Give one YAML file.");
  if (kind === "agent") {
    const agent = parseYaml(AgentProfileSchema, textOf(files, path), path);
    return { kind, agent, id: agent.id, name: agent.name, description: agent.description };
  }
  const generator = parseYaml(generators, textOf(files, path), path);
  return { kind, generator, id: generator.id, name: generator.name, description: generator.description };
}

/** Throws unless the item loads and has no flaws. */
export async function soundDefinition(
  kind: LibraryKind,
  files: ItemFiles,
  generators: GeneratorParser,
  vocabulary?: Vocabulary,
): Promise<Definition> {
  const definition = define(kind, files, generators);
  const flaws = await flawsOf(definition, vocabulary);
  if (flaws.length === 0) return definition;
  throw invalid(flaws.join(" "), "Correct that, and save it again.");
}

function defineBundle(files: ItemFiles): Definition {
  for (const path of files.keys()) {
    if (NOT_OF_A_BUNDLE.test(path)) throw invalid(`A skill bundle cannot hold ${path}.`, "Leave it out.");
    for (let folder = folderOf(path); folder; folder = folderOf(folder)) {
      if (files.has(folder)) throw invalid(`${folder} is both a file and a folder.`, "Rename one of them.");
    }
  }
  const head = /^---[ \t]*\r?\n(.*?\n)---[ \t]*\r?$/ms.exec(textOf(files, SKILL_FILE));
  if (head?.index !== 0) {
    const fix = "Start it with `name` and `description` between two lines of `---`.";
    throw invalid(`${SKILL_FILE} has no front matter.`, fix);
  }
  const { name, description } = parseYaml(SkillHeadSchema, head[1] ?? "", `The front matter of ${SKILL_FILE}`);
  return { kind: "skill", id: name, name, description };
}

export function refuseOversize(sizes: number[]): void {
  const megabytes = sizes.reduce((sum, size) => sum + size, 0) / 2 ** 20;
  if (sizes.length <= MAX_FILES && megabytes <= MAX_MEGABYTES) return;
  const size = sizes.length > MAX_FILES ? `${sizes.length} files` : `${Math.ceil(megabytes * 10) / 10} MB`;
  throw new HandoverError({
    code: "too-large",
    kind: "too-large",
    problem: `It has ${size}; the limit is ${MAX_FILES} files and ${MAX_MEGABYTES} MB.`,
    fix: "Leave out what agents do not need.",
  });
}

function textOf(files: ItemFiles, path: string): string {
  const bytes = files.get(path);
  if (!bytes) throw invalid(`There is no ${path}.`, "Add it, under exactly that name.");
  if (!isUtf8(bytes)) throw invalid(`${path} is not UTF-8 text.`, "Save it as UTF-8.");
  return new TextDecoder().decode(bytes);
}

function invalid(problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "invalid-item", problem, fix });
}
