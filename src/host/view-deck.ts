import { type DeckView, deckViewRecord } from "../core/deck-view.ts";
import { folderOf } from "../core/paths.ts";
import { inThread } from "../formats/in-thread.ts";
import { installedFonts } from "../formats/pptx/fonts.ts";
import { sha256 } from "../store/hash.ts";
import type { Records } from "../store/records.ts";
import { type Renderer, renderDeck } from "./render-deck.ts";

/** Each slide's picture, title and notes, and the PDF. The same bytes are rendered again only when fonts have changed. */
export async function viewDeck(
  bytes: Uint8Array,
  name: string,
  tools: Renderer & { records: Records },
): Promise<DeckView> {
  const { records } = tools;
  const hash = sha256(bytes);
  const record = deckViewRecord(hash);
  const fonts = (await installedFonts()).count;
  const known = await records.readJson<DeckView & { fonts: number }>(record);
  if (known?.fonts === fonts) return known;

  const texts = await inThread("readSlides", [bytes, name], tools.signal);
  const { pdf, pictures } = await renderDeck(bytes, name, tools);
  const view: DeckView = { sha256: hash, pdf: `${folderOf(record)}/deck.pdf`, slides: [] };
  await records.write(view.pdf, pdf);
  for (const [index, png] of pictures.entries()) {
    const picture = `${folderOf(record)}/slide-${index + 1}.png`;
    await records.write(picture, png);
    view.slides.push({
      number: index + 1,
      title: texts[index]?.title ?? "",
      notes: texts[index]?.notes ?? "",
      picture,
    });
  }
  await records.writeJson(record, { ...view, fonts });
  return view;
}
