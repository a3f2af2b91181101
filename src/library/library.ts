import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import writeFileAtomic from "write-file-atomic";
import { HandoverError } from "../core/errors.ts";
import {
  type AgentProfile,
  type Generator,
  type GeneratorParser,
  KIND_NAMES,
  type LibraryEntry,
  type LibraryItem,
  type LibraryKind,
  LibraryKindSchema,
} from "../core/library.ts";
import { Folder } from "../store/folder.ts";
import { soundDefinition } from "./definition.ts";
import type { Vocabulary } from "./flaws.ts";
import { digestOf, encodeFiles, folderOfKind, type ItemFiles } from "./item-files.ts";
import { type Found, scan } from "./scan.ts";

export type Bundle = { name: string; description: string; files: ItemFiles };

type Listed = Found & { kind: LibraryKind; builtIn: boolean; overrides: boolean };

type SaveOptions = {
  /** The item that was edited, as it was read. Without it, only a new item can be saved. */
  replaces?: { id: string; digest: string };
  vocabulary?: Vocabulary;
};

/** Generators, agents and skill bundles. The user's are never cached, so an edit by hand counts at once. */
export class Library {
  readonly #home: string;
  /** The digest of each approved bundle. It lies apart from them, so that a bundle cannot bring its own. */
  readonly #approvals: Folder;
  readonly #generators: GeneratorParser;
  #shipped: Promise<Found[]> | undefined;

  /** The library lies below the kinds, so it is handed the schema that knows their contracts. */
  constructor(home: string, generators: GeneratorParser) {
    this.#home = home;
    this.#generators = generators;
    this.#approvals = new Folder(join(home, "approved-skills"));
  }

  async list(): Promise<LibraryItem[]> {
    const byKind = await Promise.all(LibraryKindSchema.options.map((kind) => this.#itemsOf(kind)));
    return Promise.all(byKind.flat().map((item) => this.#describe(item)));
  }

  async read(kind: LibraryKind, id: string): Promise<LibraryEntry> {
    const item = await this.#require(kind, id);
    return { ...(await this.#describe(item)), files: encodeFiles(item.files), digest: digestOf(item.files) };
  }

  /** Saves what loads, under the id that its text gives. An edited built-in generator becomes the user's own. */
  async save(kind: LibraryKind, files: ItemFiles, { replaces, vocabulary }: SaveOptions = {}): Promise<LibraryEntry> {
    const { id } = await soundDefinition(kind, files, this.#generators, vocabulary);
    const edited = replaces && (await this.#asRead(kind, replaces.id, replaces.digest));
    if (edited?.id !== id && (await this.#find(kind, id))) throw taken(kind, id);
    const own = edited?.builtIn ? undefined : edited;
    const place = join(this.#home, folderOfKind(kind), kind === "skill" ? id : `${id}.yaml`);
    const location = own && (own.id === id || own.location === place) ? own.location : place;
    if (location !== own?.location) await claim(kind, id, location, own);
    await write(kind, location, files, own?.files);
    if (kind === "skill" && own && own.id !== id) await this.revoke(own.id);
    return this.read(kind, id);
  }

  async remove(kind: LibraryKind, id: string): Promise<void> {
    const { builtIn, location } = await this.#require(kind, id);
    if (builtIn) {
      const problem = `The generator "${id}" is built in, and cannot be deleted.`;
      throw new HandoverError({
        code: "built-in",
        kind: "conflict",
        problem,
        fix: "Edit it to have your own version.",
      });
    }
    if (kind === "skill") await this.revoke(id);
    await rm(location, { recursive: true });
  }

  /** `digest` is that of the files which the user read. */
  async approve(id: string, digest: string): Promise<void> {
    const { fault } = await this.#asRead("skill", id, digest);
    if (fault) throw new HandoverError(fault);
    await this.#approvals.write(id, digest);
  }

  async revoke(id: string): Promise<void> {
    if (await this.#approvals.exists(id)) await this.#approvals.remove(id);
  }

  /** Those that load. */
  async generators(): Promise<Generator[]> {
    const items = await this.#itemsOf("generator");
    return items.flatMap(({ definition }) => (definition?.kind === "generator" ? definition.generator : []));
  }

  async generator(id: string): Promise<Generator> {
    const { definition, fault } = (await this.#find("generator", id)) ?? {};
    if (definition?.kind === "generator") return definition.generator;
    if (fault) throw new HandoverError(fault);
    throw new HandoverError({
      code: "unknown-generator",
      problem: `There is no generator "${id}".`,
      fix: `Choose one of ${(await this.generators()).map((each) => each.id).join(", ")}, or give the path of a YAML file.`,
      fixOnPage: "Reload the page, and choose one of those on Home.",
    });
  }

  /** Those that load. */
  async agents(): Promise<AgentProfile[]> {
    const items = await this.#itemsOf("agent");
    return items.flatMap(({ definition }) => (definition?.kind === "agent" ? definition.agent : []));
  }

  /** With the very bytes that were compared with the approval, so that nothing can change in between. */
  async approvedBundles(): Promise<Bundle[]> {
    const bundles: Bundle[] = [];
    for (const item of await this.#itemsOf("skill")) {
      const { approved, name, description } = await this.#describe(item);
      if (approved) bundles.push({ name, description, files: item.files });
    }
    return bundles;
  }

  #shippedGenerators(): Promise<Found[]> {
    this.#shipped ??= scan("generator", fileURLToPath(new URL("../../generators", import.meta.url)), this.#generators);
    return this.#shipped;
  }

  async #itemsOf(kind: LibraryKind): Promise<Listed[]> {
    const shipped = kind === "generator" ? await this.#shippedGenerators() : [];
    const own = await scan(kind, join(this.#home, folderOfKind(kind)), this.#generators);
    const listed = [...shipped, ...own].map((item) => {
      const builtIn = shipped.includes(item);
      return { ...item, kind, builtIn, overrides: !builtIn && shipped.some(({ id }) => id === item.id) };
    });
    return [...new Map(listed.map((item) => [item.id, item])).values()];
  }

  async #find(kind: LibraryKind, id: string): Promise<Listed | undefined> {
    return (await this.#itemsOf(kind)).find((item) => item.id === id);
  }

  async #require(kind: LibraryKind, id: string): Promise<Listed> {
    const item = await this.#find(kind, id);
    if (item) return item;
    const problem = `There is no ${KIND_NAMES[kind]} "${id}".`;
    throw new HandoverError({ code: "no-such-item", kind: "not-found", problem, fix: "See what the Library lists." });
  }

  async #asRead(kind: LibraryKind, id: string, digest: string): Promise<Listed> {
    const item = await this.#require(kind, id);
    if (digestOf(item.files) === digest) return item;
    const problem = `The ${KIND_NAMES[kind]} "${id}" has changed since it was read.`;
    throw new HandoverError({
      code: "changed-since-read",
      kind: "conflict",
      problem,
      fix: "Open it again.",
      fixOnPage: "Reload the page to see it as it is now. An unsaved edit is kept.",
    });
  }

  async #describe({ kind, id, builtIn, overrides, definition, fault, files }: Listed): Promise<LibraryItem> {
    const item = {
      kind,
      id,
      builtIn,
      overrides,
      name: definition?.name ?? id,
      description: definition?.description ?? "",
    };
    if (fault) return { ...item, fault: `${fault.problem} ${fault.fix}` };
    if (kind !== "skill") return item;
    const approval = (await this.#approvals.exists(id)) && (await this.#approvals.readText(id));
    return { ...item, approved: approval === digestOf(files) };
  }
}

function taken(kind: LibraryKind, id: string): HandoverError {
  const problem = `The library already has the ${KIND_NAMES[kind]} "${id}".`;
  const fix = `Choose another ${kind === "skill" ? "name" : "id"}.`;
  return new HandoverError({ code: "id-taken", kind: "conflict", problem, fix });
}

/** The file system decides between two that create one item at once. A renamed item then moves into its new place. */
async function claim(kind: LibraryKind, id: string, location: string, renamed?: Found): Promise<void> {
  await mkdir(dirname(location), { recursive: true });
  await (kind === "skill" ? mkdir(location) : writeFile(location, "", { flag: "wx" })).catch((error) => {
    throw error.code === "EEXIST" ? taken(kind, id) : error;
  });
  if (!renamed) return;
  await rm(location, { recursive: true });
  await rename(renamed.location, location);
}

async function write(kind: LibraryKind, location: string, files: ItemFiles, before?: ItemFiles): Promise<void> {
  if (kind !== "skill") return writeFileAtomic(location, Buffer.concat([...files.values()]));
  const folder = new Folder(location);
  for (const path of before?.keys() ?? []) if (!files.has(path)) await folder.remove(path);
  for (const [path, bytes] of files) await folder.write(path, bytes);
}
