import { HandoverError } from "../../../core/errors.ts";
import { ownInThread } from "../../../formats/in-thread.ts";
import { sha256 } from "../../../store/hash.ts";
import type { ViewTools } from "../../delivering.ts";
import { buildOf } from "../builds.ts";
import { parseChangeList } from "../change-list.ts";
import type { BeforeAndAfter } from "../spec/before-and-after.ts";
import { changeListPathOf, formatOf, originalRecordOf } from "../spec/files.ts";
import { viewSlides } from "./slides.ts";
import type { Versions } from "./versions.ts";

/** It is read from the two files themselves, so it shows what the user will get. The list only names the changes. */
export async function viewEdit(edited: Uint8Array, name: string, tools: ViewTools): Promise<BeforeAndAfter> {
  const { records, read, signal } = tools;
  const format = formatOf(name);
  if (!format || !(await records.exists(originalRecordOf(name)))) {
    const problem = `${name} is not a file that this project changes.`;
    throw new HandoverError({ code: "no-changes", problem, fix: "Name the file that it started from." });
  }
  const list = parseChangeList(name, await read(changeListPathOf(name)));
  const marks = (await buildOf(sha256(edited), records))?.marks ?? {};
  const versions: Versions = { name, original: await records.read(originalRecordOf(name)), edited, list, marks };
  if (format === "slides") return viewSlides(versions, tools);
  return ownInThread(import.meta.url, compareHere, [versions], signal);
}

export async function compareHere(versions: Versions): Promise<BeforeAndAfter> {
  if (formatOf(versions.name) === "word") return (await import("./redline.ts")).redlineOf(versions);
  return (await import("./sheets.ts")).sheetPairsOf(versions);
}
