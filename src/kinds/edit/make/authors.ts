import { extensionOf } from "../../../core/paths.ts";
import type { Package } from "../../../formats/ooxml/package.ts";

const NAME = "Handover";
const OURS = new RegExp(`author=["']${NAME}(?: (\\d{1,6}))?["']`, "g");

const nameOf = (number: number) => (number === 1 ? NAME : `${NAME} ${number}`);

/**
 * The name that Handover last signed with in this file, and the one to sign with next. A file may come back with the
 * tracked changes of an earlier edit, which are then someone else's.
 */
export function authorsIn(file: Package): { last: string | undefined; next: string } {
  let highest = 0;
  for (const part of file.parts().filter((each) => each.startsWith("word/") && extensionOf(each) === "xml")) {
    // Without its zero bytes, a part in UTF-16 spells the name as any other does.
    const text = Buffer.from(file.bytes(part)).toString("latin1").replaceAll("\0", "");
    for (const [, number = 1] of text.matchAll(OURS)) highest = Math.max(highest, Number(number));
  }
  return { last: highest > 0 ? nameOf(highest) : undefined, next: nameOf(highest + 1) };
}
