import type { CheckResult } from "../../core/check.ts";
import { knownError } from "../../core/errors.ts";
import { truncate } from "../../core/words.ts";
import { inThread } from "../../formats/in-thread.ts";
import { parsedFileAsText } from "../../formats/read.ts";
import type { ShowContext, Shown, WorkPart } from "../accounting.ts";
import { changeLine } from "./change-lines.ts";
import { parseChangeList } from "./change-list.ts";
import { changedSlidesIn } from "./checks/faults/rendering.ts";
import { type Change, takenOf } from "./spec/changes.ts";
import type { EditContract } from "./spec/contract.ts";
import { changeListPathOf, cleanCopyPathOf, figuresPathOf } from "./spec/files.ts";

/** Characters of the file that are shown with the changes. What a judge reads grows with those, and not with the file. */
const ROOM = { least: 6000, eachChange: 1500, wholeFile: 1_500_000 };
const MOST_PICTURED = 8;
const MOST_LINE_CHARACTERS = 500;
/** Shorter words, such as "of", stand everywhere. */
const LEAST_TELLING = 4;

/** The changes, and enough of the file as it now stands to notice what they missed. */
export async function showEdit({ contract, files, read, checks }: ShowContext<EditContract>): Promise<Shown | null> {
  const { path = "", wholeFile } = contract;
  const source = changeListPathOf(path);
  if (!files.has(path) || !files.has(source)) return null;
  const part = (label: string, text: string): WorkPart => ({ label, at: { path }, text });
  const covers = [path, source, figuresPathOf(path), cleanCopyPathOf(path)];
  try {
    const changes = takenOf(parseChangeList(path, await read(source)));
    const lines = changes.map((change) => changeLine(change, 20_000)).join("\n");
    const listed = part(`Every change to ${path}: [-removed-] {+added+}. Code has compared the rest`, lines || "None.");
    const text = await textOf(path, await read(path));
    const room = wholeFile ? ROOM.wholeFile : ROOM.least + ROOM.eachChange * changes.length;
    const rest =
      text.length <= room
        ? part(`${path} as it now stands`, text)
        : part(`Some lines of ${path} as it now stands`, linesBearingOn(changes, text, room));
    return { parts: [listed, ...picturedSlides(checks, path), rest], covers };
  } catch (error) {
    if (!knownError(error)) throw error;
    return { parts: [part(path, `[It cannot be read. ${knownError(error)?.problem}]`)], covers };
  }
}

/** The changed slides as they are come first, since a judge is given only so many pictures. */
function picturedSlides(checks: CheckResult[], path: string): WorkPart[] {
  const slides = changedSlidesIn(checks, path);
  const part = (slide: number, when: string, picture: string | undefined) =>
    picture ? { label: `Slide ${slide} ${when}`, at: { path, slide }, text: "", picture } : [];
  return [
    ...slides.flatMap(({ number, after }) => part(number, "as it now looks", after)),
    ...slides.flatMap(({ number, before }) => part(number, "before the changes", before)),
  ].slice(0, MOST_PICTURED);
}

async function textOf(path: string, bytes: Uint8Array): Promise<string> {
  return inThread("loadFile", [path, bytes]).then(parsedFileAsText, (error) => {
    const known = knownError(error);
    if (!known) throw error;
    return `[Its text cannot be shown. ${known.problem}]`;
  });
}

/** In the file's order. Those that still have words which a change replaced come first, then the changed, then headings. */
function linesBearingOn(changes: Change[], text: string, room: number): string {
  const lines = text.split("\n").filter((line) => line.trim());
  const telling = (words: string) => words.split("\n").filter((line) => line.trim().length >= LEAST_TELLING);
  // A changed "30" is told from any other by the word after it.
  const withNext = (words: string, tail = "") =>
    words.length < LEAST_TELLING ? words + (/^\s*[\p{L}\p{N}%]+/u.exec(tail)?.[0] ?? "") : words;
  const sought = (side: "before" | "after") =>
    changes.flatMap(({ effect }) => (effect[side] ? telling(withNext(effect[side], effect.tail)) : []));
  const wanted = [sought("before"), sought("after"), ["# ", "[slide="]];
  const shown = new Map<number, string>();
  let left = room;
  for (const words of wanted) {
    for (const [index, line] of lines.entries()) {
      const found = left > 0 && !shown.has(index) && words.find((each) => line.includes(each));
      if (!found) continue;
      const start = Math.max(0, line.indexOf(found) - MOST_LINE_CHARACTERS / 2);
      const excerpt = `${start > 0 ? "…" : ""}${truncate(line.slice(start), MOST_LINE_CHARACTERS)}`;
      shown.set(index, excerpt);
      left -= excerpt.length;
    }
  }
  return lines.flatMap((_, index) => shown.get(index) ?? []).join("\n");
}
