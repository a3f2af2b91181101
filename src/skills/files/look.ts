import { isUtf8 } from "node:buffer";
import { stat } from "node:fs/promises";
import { z } from "zod";
import { defineSkill, type SkillContext } from "../../agent/skill.ts";
import { HandoverError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import { plural, truncate } from "../../core/words.ts";
import { inThread } from "../../formats/in-thread.ts";
import { decodeText } from "../../formats/text.ts";
import { inParts, partOf, resultRoom } from "../parts.ts";

const PICTURES: Record<string, string> = {
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  webp: "image/webp",
};
const DOCUMENTS = new Set(["pdf", "docx", "pptx", "xlsx"]);
const MAX_READ_BYTES = 20_000_000;
const MAX_SEARCHED_BYTES = 2_000_000;

export const readFile = defineSkill({
  id: "files.read",
  description: "Read a file of the project. A long one comes in parts.",
  input: z.object({
    path: z.string().describe("Relative to the project"),
    part: z.int().positive().optional(),
    line: z.int().positive().optional().describe("Gives the part that holds this line"),
  }),
  async run({ part, line, ...input }, context) {
    const path = input.path.trim().normalize("NFC");
    const bytes = await bytesOf(path, context);
    const mediaType = PICTURES[extensionOf(path)];
    if (mediaType) {
      return { text: `${path} is a picture.`, summary: `Looked at ${path}`, images: [{ data: bytes, mediaType }] };
    }
    const parts = inParts(await textOf(path, bytes), resultRoom(context));
    const number = part ?? partHolding(parts, line ?? 1);
    const { text, position } = partOf(parts, number, path);
    if (!position) return { text: text || `${path} is empty.`, summary: `Read ${path}` };
    return { text: `${text}\n[${position}]`, summary: `Read ${path}, part ${number} of ${parts.length}` };
  },
});

async function sizeOf(path: string, { workspace }: SkillContext): Promise<number> {
  return (await workspace.exists(path)) ? (await stat(await workspace.resolve(path))).size : 0;
}

async function bytesOf(path: string, context: SkillContext): Promise<Uint8Array> {
  if ((await sizeOf(path, context)) <= MAX_READ_BYTES) return context.workspace.read(path);
  const problem = `${path} is larger than ${MAX_READ_BYTES / 1e6} MB.`;
  throw new HandoverError({ code: "file-too-large", kind: "too-large", problem, fix: "Work without reading it." });
}

async function textOf(path: string, bytes: Uint8Array): Promise<string> {
  if (!DOCUMENTS.has(extensionOf(path))) return decodeText(path, bytes);
  const { parsedFileAsText } = await import("../../formats/read.ts");
  return parsedFileAsText(await inThread("readFile", [path, bytes]));
}

function partHolding(parts: string[], line: number): number {
  let lines = 0;
  for (const [index, part] of parts.entries()) {
    lines += part.split("\n").length - 1;
    if (lines >= line || line === 1) return index + 1;
  }
  return parts.length;
}

const FolderSchema = z.string().optional().describe("A folder; the whole project when left out");

function pathsIn(folder: string | undefined, { workspace }: SkillContext): Promise<string[]> {
  return workspace.list(folder === "/" ? "" : folder);
}

export const listFiles = defineSkill({
  id: "files.list",
  description: "List the project's files.",
  input: z.object({ path: FolderSchema }),
  async run({ path }, context) {
    const paths = await pathsIn(path, context);
    const text = linesThatFit(paths, context, "List one folder to see them.") || "There are no files here yet.";
    return { text, summary: `Listed ${plural(paths.length, "file")}` };
  },
});

export const searchFiles = defineSkill({
  id: "files.search",
  description: "Find the lines of the project's files that hold a text, in any case. It is not a regular expression.",
  input: z.object({ query: z.string().min(1), path: FolderSchema }),
  async run({ query, path }, context) {
    const paths =
      path && path !== "/" && (await context.workspace.exists(path)) ? [path] : await pathsIn(path, context);
    const found: string[][] = [];
    for (const each of paths) found.push(await linesHolding(query.normalize("NFC").toLowerCase(), each, context));
    const lines = found.flat();
    const text = linesThatFit(lines, context, "Search for something narrower.") || `No line holds "${query}".`;
    return { text, summary: `Found "${truncate(query, 60)}" on ${plural(lines.length, "line")}` };
  },
});

async function linesHolding(query: string, path: string, context: SkillContext): Promise<string[]> {
  if ((await sizeOf(path, context)) > MAX_SEARCHED_BYTES) return [];
  const bytes = await context.workspace.read(path);
  if (!isUtf8(bytes) || bytes.includes(0)) return [];
  return decodeText(path, bytes)
    .split("\n")
    .flatMap((line, index) => {
      const at = line.toLowerCase().indexOf(query);
      return at < 0 ? [] : [`${path}:${index + 1}: ${truncate(line.slice(Math.max(0, at - 100)).trim(), 240)}`];
    });
}

function linesThatFit(lines: string[], context: SkillContext, advice: string): string {
  const [first = "", ...rest] = inParts(lines.join("\n"), resultRoom(context) / 2);
  if (rest.length === 0) return first;
  return `${first}[${plural(lines.length - first.trimEnd().split("\n").length, "more line")} left out. ${advice}]`;
}
