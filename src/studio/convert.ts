import { basename } from "node:path";
import { HandoverError } from "../core/errors.ts";
import type { OfferedExport } from "../core/offered-export.ts";
import { extensionOf } from "../core/paths.ts";
import { listOf } from "../core/words.ts";
import { inThread } from "../formats/in-thread.ts";
import type { Conversion, Converted, ConvertOptions } from "../kinds/delivering.ts";
import { kinds } from "../kinds/index.ts";

/** An extension that a kind converts to, or "text". */
export type Format = string;

/** What an agent reads of an attachment, which belongs to no kind. */
const TO_TEXT: Conversion = {
  to: "text",
  async convert(file) {
    const [{ parsedFileAsText }, loaded] = await Promise.all([
      import("../formats/read.ts"),
      inThread("loadFile", [basename(file), file]),
    ]);
    return { bytes: Buffer.from(parsedFileAsText(loaded)), notes: loaded.notes };
  },
};

const all = () => [...kinds.flatMap(({ conversions }) => conversions ?? []), TO_TEXT];

export function formats(): Format[] {
  return [...new Set(all().map(({ to }) => to))];
}

/** The conversions that the download menu offers. */
export function offeredExports(): OfferedExport[] {
  return all().flatMap(({ to, menu }) => (menu ? { to, ...menu } : []));
}

/** The converters that agents use, for any file. */
export async function convertFile(file: string, to: Format, options: ConvertOptions): Promise<Converted> {
  const candidates = all().filter((each) => each.to === to);
  const conversion =
    candidates.find(({ from }) => from?.includes(extensionOf(file))) ?? candidates.find(({ from }) => !from);
  if (conversion) return conversion.convert(file, options);
  const extensions = candidates.flatMap(({ from = [] }) => from.map((extension) => `.${extension}`));
  throw new HandoverError({
    code: "unsupported-format",
    problem: `${basename(file)} cannot be converted to ${to.toUpperCase()}.`,
    fix:
      extensions.length > 0
        ? `Convert a ${listOf(extensions, "disjunction")} file.`
        : `Convert it to ${listOf(formats(), "disjunction")}.`,
  });
}
