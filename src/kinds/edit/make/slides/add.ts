import { visit } from "unist-util-visit";
import { groupBy } from "../../../../core/group-by.ts";
import { chartRemarksIn } from "../../../../core/markdown/chart.ts";
import { undrawnNotes } from "../../../../core/markdown/component-or-code.ts";
import { plural } from "../../../../core/words.ts";
import { writeSlidesBeside } from "../../../../formats/deck/add-slides.ts";
import { bestOf } from "../../../../formats/deck/design/choose-layouts.ts";
import { atLine, type Outline, picturesIn, sourceError } from "../../../../formats/deck/outline.ts";
import { lineOf } from "../../../../formats/markdown.ts";
import { mathsNotes } from "../../../../formats/maths/faults.ts";
import { attribute, descendants, markupOf } from "../../../../formats/ooxml/xml.ts";
import { type PreparedPicture, preparePicture } from "../../../../formats/pictures/prepare.ts";
import { parseSlides, treeOfDeck } from "../../../../sources/deck-markdown/parse.ts";
import { type Deck, living } from "./deck.ts";
import type { Outcome } from "./effects.ts";
import type { OperationOf } from "./operations.ts";
import { addSlides, indexAfter } from "./order.ts";

/** Makes slides from a deck's Markdown, in the look of those around their place. */
export async function addFromMarkdown(
  deck: Deck,
  id: string,
  { markdown, after }: OperationOf<"add">,
): Promise<Outcome> {
  const tree = treeOfDeck(markdown);
  refuseUnknownMarks(tree);
  const spoken = languageOf(deck);
  const outline = parseSlides(markdown, deck.setting.sources ?? [], spoken);
  const earlier = deck.slides.slice(0, indexAfter(deck, after));
  // Slides that were added before only repeat what the user's own show.
  const isOwn = ({ origin }: { origin: number | undefined }) => origin !== undefined;
  const model = deck.file.copy();
  for (const part of deck.changedParts) model.write(part, markupOf(deck.file.xml(part)));
  const parts = await writeSlidesBeside(deck.file, {
    outline,
    pictures: await picturesOf(outline, deck),
    language: outline.language === "en-US" ? (spoken ?? outline.language) : outline.language,
    model,
    gap: {
      slides: deck.slides.filter(isOwn).map(({ part }) => part),
      index: earlier.filter(isOwn).length,
    },
    number: living(earlier).length + 1,
  });
  const outcome = addSlides(deck, id, parts, after);
  const remarks = [...chartRemarksIn(tree), ...undrawnNotes(tree), ...mathsNotes("Its Markdown", tree, "office")];
  const more = parts.length - outline.slides.length;
  if (more > 0) remarks.push(`It was too full, and continues on ${plural(more, "more slide")}.`);
  for (const remark of remarks) deck.notes.add(`${outcome.effect.where}: ${remark}`);
  outcome.effect.markdown = markdown;
  return outcome;
}

/** A mark without a note would stand on the slide as it was typed. */
function refuseUnknownMarks(tree: ReturnType<typeof treeOfDeck>): void {
  visit(tree, "text", (node) => {
    const [mark] = /\[\^[^\]\s]+\]/.exec(node.value) ?? [];
    if (!mark) return;
    const fix = "Copy the mark that a source shows after the sentence or row, or write the footnote out.";
    throw sourceError(lineOf(node), `${mark} is no place in a source, and has no footnote.`, fix);
  });
}

/** The commonest language of the deck's words that is written in Latin letters or the like. */
function languageOf({ slides }: Deck): string | undefined {
  const tags = slides
    .filter(({ origin }) => origin !== undefined)
    .flatMap(({ elements }) => descendants(elements[0], "rPr"))
    .flatMap((properties) => attribute(properties, "lang") ?? [])
    .filter((tag) => /^[a-z]{2,3}(-\w+)*$/.test(tag) && !/^(zh|ja|ko|he|ar|fa|ur)\b/.test(tag));
  return bestOf([...groupBy(tags, (tag) => tag).values()], ({ length }) => length)?.[0];
}

async function picturesOf(outline: Outline, { setting }: Deck): Promise<Map<string, PreparedPicture>> {
  const pictures = new Map<string, PreparedPicture>();
  for (const { url, line } of picturesIn(outline)) {
    const bytes = setting.files.get(url) ?? new Uint8Array();
    pictures.set(url, await preparePicture(url, bytes).catch((error) => Promise.reject(atLine(line, error))));
  }
  return pictures;
}
