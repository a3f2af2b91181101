import { basename } from "node:path";
import { HandoverError } from "../core/errors.ts";
import { slotOfTemplate } from "../core/house-style.ts";
import type { OfferedExport } from "../core/offered-export.ts";
import { extensionOf } from "../core/paths.ts";
import { listOf } from "../core/words.ts";
import { inThread } from "../formats/in-thread.ts";
import type { Conversion, Converted, ConvertOptions, Tools } from "../kinds/delivering.ts";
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
  return (await conversionFor(file, to)).convert(file, options);
}

/** The same with a template and a brand that the user named. One that the result cannot show is noted. */
export async function convertInStyle(
  file: string,
  to: Format,
  { home, template, brand, ...tools }: Tools & { home: string; template?: string; brand?: string },
): Promise<Converted> {
  const { slot, showsBrand, convert } = await conversionFor(file, to);
  const fits = template && slotOfTemplate(template) === slot;
  const { withBrand } = await import("./brands/with-brand.ts");
  return withBrand(home, brand, async (style) => {
    const { bytes, notes } = await convert(file, { ...tools, ...style, ...(fits && slot && { [slot]: template }) });
    const unused = [
      ...(template && !fits ? [`The template ${basename(template)}`] : []),
      ...(style.brand && !slot && !showsBrand ? [`The brand ${style.brand.name}`] : []),
    ].map((what) => `${what} is not used: it does not apply to this ${to.toUpperCase()} file.`);
    return { bytes, notes: [...unused, ...notes] };
  });
}

/** A deck's Markdown would be printed as a document, and so cannot stand in for its slides. */
export function convertsAlike(one: string, other: string, to: Format): boolean {
  return conversionOf(one, to) === conversionOf(other, to);
}

async function conversionFor(file: string, to: Format): Promise<Conversion> {
  for (const conversion of all()) if (conversion.to === to && (await conversion.claims?.(file))) return conversion;
  return conversionOf(file, to);
}

function conversionOf(file: string, to: Format): Conversion {
  const candidates = all().filter((each) => each.to === to && !each.claims);
  const conversion =
    candidates.find(({ from }) => from?.includes(extensionOf(file))) ?? candidates.find(({ from }) => !from);
  if (conversion) return conversion;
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
