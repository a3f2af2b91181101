import { readContent } from "../read.ts";
import type { Difference } from "./difference.ts";
import { differencesInOffice } from "./in-office.ts";
import { differencesInPrint } from "./in-print.ts";
import type { Expected } from "./passage.ts";
import { shownIn } from "./shown.ts";

/** Reads an export, whose `name` tells its format, and lists how it differs from its source. */
export async function differencesOf(name: string, bytes: Uint8Array, expected: Expected): Promise<Difference[]> {
  if (!name.endsWith(".pdf")) return differencesInOffice(shownIn(await readContent(name, bytes)), expected);
  const { printedText, taggedText } = await import("./printed.ts");
  const printed = await (expected.isTagged ? taggedText(name, bytes) : printedText(name, bytes, { bodyOnly: true }));
  return differencesInPrint(printed, expected);
}
