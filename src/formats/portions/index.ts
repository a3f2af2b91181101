import { extensionOf } from "../../core/paths.ts";
import { MEGABYTE, refuseOverBytes } from "../limits.ts";
import { decodeText } from "../text.ts";
import type { Portions } from "./portion.ts";

const MAX_MARKDOWN_BYTES = 2 * MEGABYTE;

/** All that a reader of a Word file, deck, PDF or Markdown file is told, without page numbers and running heads. */
export async function portionsOf(name: string, bytes: Uint8Array): Promise<Portions> {
  const extension = extensionOf(name);
  if (extension === "docx") return (await import("./word.ts")).portionsOfWord(name, bytes);
  if (extension === "pdf") return (await import("./pdf.ts")).portionsOfPdf(name, bytes);
  if (extension.startsWith("pp")) return (await import("./deck.ts")).portionsOfDeck(name, bytes);
  refuseOverBytes(name, bytes.length, MAX_MARKDOWN_BYTES, "text");
  return { portions: [{ markdown: decodeText(name, bytes), at: {}, hasLines: true }], notes: [] };
}
