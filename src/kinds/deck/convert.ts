import { basename, dirname } from "node:path";
import { Folder } from "../../store/folder.ts";
import { buildDeck } from "./make/build-deck.ts";

/** `handover convert --to pptx`. Pictures are read from the Markdown's folder. */
export async function convertToPptx(
  markdownFile: string,
  { template }: { template: string | null },
): Promise<{ bytes: Uint8Array; warnings: string[] }> {
  const folder = new Folder(dirname(markdownFile));
  const { bytes, problems, remarks } = await buildDeck({
    folder,
    source: basename(markdownFile),
    template,
    purpose: "final",
  });
  return { bytes, warnings: [...problems.map(({ problem, fix }) => `${problem} ${fix}`), ...remarks] };
}
