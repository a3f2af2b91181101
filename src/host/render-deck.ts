import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileNameOf, withExtension } from "../core/paths.ts";
import { dropRelationships, loadsFromOutside } from "../formats/deck/design/clear-template.ts";
import { ownInThread } from "../formats/in-thread.ts";
import { pagePictures } from "../formats/page-pictures.ts";
import { openPresentation } from "../formats/pptx/presentation.ts";
import type { Host } from "./host.ts";

export type Renderer = { host: Pick<Host, "office">; signal: AbortSignal };

/** The deck as a PDF, and a PNG of each of its pages. */
export async function renderDeck(
  bytes: Uint8Array,
  name: string,
  { host, signal }: Renderer,
): Promise<{ pdf: Buffer; pictures: Uint8Array[] }> {
  const folder = await mkdtemp(join(tmpdir(), "handover-deck-"));
  try {
    const file = join(folder, withExtension(fileNameOf(name), "pptx"));
    await writeFile(file, await ownInThread(import.meta.url, withoutOutsideLinks, [bytes, name], signal));
    const pdf = await host.office.toPdf(file, signal);
    return { pdf, pictures: (await pagePictures(pdf)).map(({ png }) => png) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** The renderer must reach nothing but the file. A deck that links to nothing is rendered byte for byte. */
export function withoutOutsideLinks(bytes: Uint8Array, name: string): Uint8Array {
  const deck = openPresentation(bytes, name);
  const linking = deck.parts().filter((part) => deck.relationships(part).some(loadsFromOutside));
  for (const part of linking) dropRelationships(deck, part, loadsFromOutside);
  return linking.length > 0 ? deck.toBytes() : bytes;
}
