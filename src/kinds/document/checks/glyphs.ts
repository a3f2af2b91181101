import { withExtension } from "../../../core/paths.ts";
import { defineCheck } from "../../../evidence/check.ts";
import { charactersInWords, installAdvice, undrawable } from "../../../formats/missing-glyphs.ts";
import { installedFonts } from "../../../formats/pptx/fonts.ts";
import type { DocumentContract } from "../spec/contract.ts";

// Only a PDF is drawn with this machine's fonts. Word uses those of whoever opens the file.
export const glyphs = defineCheck<{ contract: DocumentContract; markdown: string }>({
  id: "document.glyphs",
  claim: "Every character can be drawn in the PDF",
  required: false,
  applies: ({ contract }) => contract.exports?.includes("pdf") ?? false,
  async inspect({ contract: { path }, markdown }) {
    const missing = undrawable(markdown, await installedFonts());
    if (!missing[0]) return [];
    return [
      {
        at: { path, line: markdown.slice(0, markdown.indexOf(missing[0])).split("\n").length },
        problem: `No installed font can draw ${charactersInWords(missing)}, so ${withExtension(path, "pdf")} has empty boxes instead.`,
        fix: `${installAdvice(missing)} and export it again, or use words.`,
      },
    ];
  },
});
