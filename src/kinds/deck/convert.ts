import { basename, dirname } from "node:path";
import { HandoverError } from "../../core/errors.ts";
import { extensionOf } from "../../core/paths.ts";
import { parseMarkdown } from "../../formats/markdown.ts";
import { glyphWarnings } from "../../formats/missing-glyphs.ts";
import { installedFonts } from "../../formats/pptx/fonts.ts";
import { refuseThinking } from "../../formats/thinking.ts";
import { Folder } from "../../store/folder.ts";
import type { Converted } from "../delivering.ts";
import { buildDeck } from "./make/build-deck.ts";

/** `handover convert --to pptx`. Pictures are read from the Markdown's folder. */
export async function convertToPptx(
  file: string,
  { template = null }: { template?: string | null },
): Promise<Converted> {
  const source = basename(file);
  if (!/^(md|markdown|txt)$/.test(extensionOf(file))) {
    throw new HandoverError({
      code: "cannot-convert",
      problem: `Slides are made from Markdown, which ${source} is not.`,
      fix: "Write the deck as a .md file in which each ## starts a slide.",
    });
  }
  const folder = new Folder(dirname(file));
  const { bytes, problems, differences, remarks } = await buildDeck({ folder, source, template, purpose: "final" });
  // After the build, which refuses a source too long to parse.
  const markdown = await folder.readText(source);
  refuseThinking(source, parseMarkdown(markdown));
  const [difference] = differences;
  if (difference) throw new HandoverError({ code: "export-differs", problem: difference.problem, fix: difference.fix });
  const boxes = glyphWarnings(markdown, await installedFonts(), "on this machine the slides show");
  return { bytes, notes: [...problems.map(({ problem, fix }) => `${problem} ${fix}`), ...remarks, ...boxes] };
}
