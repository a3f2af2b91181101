import { readFile, stat } from "node:fs/promises";
import { HandoverError } from "../../../core/errors.ts";
import { extensionOf } from "../../../core/paths.ts";
import { ownInThread, ownInThreadWithSharp } from "../../../formats/in-thread.ts";
import { openPackage, refuseOversized } from "../../../formats/ooxml/open-package.ts";
import { type Package, ROOT } from "../../../formats/ooxml/package.ts";
import { sha256 } from "../../../store/hash.ts";
import type { Records } from "../../../store/records.ts";
import { recordBuild } from "../builds.ts";
import { changeListText } from "../change-list.ts";
import type { ChangeList } from "../spec/changes.ts";
import { changeListPathOf, FORMATS, type Format, formatOf, originalRecordOf } from "../spec/files.ts";
import { authorsIn } from "./authors.ts";
import { editorOf } from "./editors.ts";

const MAIN_TYPES: Record<Format, RegExp> = {
  word: /wordprocessingml|ms-word/,
  slides: /presentationml|ms-powerpoint/,
  sheets: /spreadsheetml|ms-excel/,
};

/** Throws a HandoverError that names the cause, unless the file can be changed safely. */
export async function validateOriginal(location: string, name: string): Promise<void> {
  refuseOversized((await stat(location)).size, name);
  const inThread = formatOf(name) === "slides" ? ownInThreadWithSharp : ownInThread;
  await inThread(import.meta.url, tryOriginal, [location, name]);
}

export async function tryOriginal(location: string, name: string): Promise<void> {
  const original = openPackage(await readFile(location), name);
  for (const refuse of [refuseSigned, refuseStrict, refuseMisnamed]) refuse(original);
  const setting = { author: authorsIn(original).next, date: new Date().toISOString(), files: new Map() };
  await (await (await editorOf(name)).open(original, setting)).outline();
}

function refuseSigned(original: Package): void {
  if (!original.relationships(ROOT).some(({ type }) => type.includes("/digital-signature/"))) return;
  throw new HandoverError({
    code: "signed-file",
    problem: `${original.name} is digitally signed, and any change would break its signature.`,
    fix: "Open it, remove the signature, and save a copy. Have the result signed anew.",
  });
}

function refuseStrict(original: Package): void {
  if (!original.relationships(ROOT).some(({ type }) => type.startsWith("http://purl.oclc.org/ooxml/"))) return;
  throw new HandoverError({
    code: "unsupported-format",
    problem: `${original.name} is saved as Strict Open XML, which Handover cannot change.`,
    fix: `Open it and save a copy as an ordinary .${extensionOf(original.name)} file.`,
  });
}

function refuseMisnamed(original: Package): void {
  const [main = ""] = original.related(ROOT, "officeDocument");
  const type = original.contentType(main) ?? "";
  const actual = (Object.keys(MAIN_TYPES) as Format[]).find((format) => MAIN_TYPES[format].test(type));
  if (!actual || actual === formatOf(original.name)) return;
  const [extension] = FORMATS[actual];
  throw new HandoverError({
    code: "unsupported-format",
    problem: `${original.name} is really a .${extension} file.`,
    fix: `Give it a name that ends in .${extension}.`,
  });
}

/** A list with no changes yet. */
export async function emptyList(path: string, records: Records): Promise<ChangeList> {
  const original = await records.read(originalRecordOf(path));
  const author = await ownInThread(import.meta.url, unusedAuthor, [path, original]);
  const date = new Date().toISOString().replace(/\.\d+Z$/, "Z");
  return { version: 1, original: sha256(original), author, date, issued: 0, changes: [] };
}

export const unusedAuthor = (name: string, bytes: Uint8Array) => authorsIn(openPackage(bytes, name)).next;

/** The copy to work on, and its list. */
export async function firstFiles(path: string, records: Records): Promise<[string, Buffer | string][]> {
  const list = await emptyList(path, records);
  const text = changeListText(list);
  await recordBuild(records, list.original, { list: sha256(text), notes: [] });
  return [
    [path, await records.read(originalRecordOf(path))],
    [changeListPathOf(path), text],
  ];
}
