import type { Editor } from "../../editor.ts";
import { refusal } from "../refusal.ts";
import { blockGuideAt, picturesOfAdded } from "./add-operation.ts";
import { setChartData } from "./chart.ts";
import { type Deck, type Entry, entryAt, living, openDeck, releaseUnused } from "./deck.ts";
import type { Outcome } from "./effects.ts";
import { GUIDE, type Operation, OperationSchema } from "./operations.ts";
import { copySlide, moveSlide, readListing, removeSlide } from "./order.ts";
import { insertParagraphs, removeParagraph, setText } from "./paragraphs.ts";
import { replacePicture } from "./pictures.ts";
import { outlineOf, piecesAt, piecesWith } from "./pieces.ts";
import { withPlainText } from "./plain-text.ts";
import { saveDeck } from "./save.ts";
import { removeShape } from "./shapes.ts";
import { insertLine, removeLine } from "./tables.ts";
import { replaceWords } from "./text.ts";

export const slidesEditor: Editor<Operation> = {
  guide: GUIDE,
  operation: OperationSchema,
  filesOf: (operation) =>
    operation.op === "picture" ? [operation.file] : operation.op === "add" ? picturesOfAdded(operation.markdown) : [],
  open(original, setting) {
    const deck = openDeck(original, setting);
    readListing(deck);
    const outcomes: Outcome[] = [];
    return {
      outline: (under) => outlineOf(deck, under),
      read: (address) => blockGuideAt(address) ?? piecesAt(deck, address),
      find: (words) => piecesWith(deck, words),
      async apply(id, operation) {
        const outcome = await perform(deck, id, withPlainText(operation));
        const { effect } = outcome;
        for (const link of releaseUnused(deck))
          deck.notes.add(`${effect.where}: the link to ${link} went with its words.`);
        effect.needs = [...new Set(effect.needs)].filter((other) => other !== id);
        outcomes.push(outcome);
        numberSlides(deck, outcomes);
        return effect;
      },
      save: () => saveDeck(deck),
    };
  },
};

function perform(deck: Deck, id: string, operation: Operation): Outcome | Promise<Outcome> {
  switch (operation.op) {
    case "replace":
      return replaceWords(deck, id, operation);
    case "set":
      return setText(deck, id, operation);
    case "insert":
      return insertParagraphs(deck, id, operation);
    case "insert_row":
    case "insert_column":
      return insertLine(deck, id, operation);
    case "delete":
      return removeEntry(deck, id, entryAt(deck, operation.at));
    case "chart":
      return setChartData(deck, id, operation);
    case "picture":
      return replacePicture(deck, operation);
    case "add":
      return import("./add.ts").then(({ addFromMarkdown }) => addFromMarkdown(deck, id, operation));
    case "copy":
      return copySlide(deck, id, operation.at, operation.after);
    case "move":
      return moveSlide(deck, operation.at, operation.after);
  }
}

function removeEntry(deck: Deck, id: string, entry: Entry): Outcome {
  const { parent, sort } = entry;
  if (!parent) return removeSlide(deck, id, entry);
  if (sort === "paragraph") return removeParagraph(deck, id, entry);
  if (sort === "row" || sort === "column") return removeLine(deck, id, entry, parent);
  if (entry.ids) return removeShape(deck, id, entry, parent);
  throw refusal(`${entry.address} cannot be deleted, only emptied.`, 'Set its text to "".');
}

/** A later change can move a slide, so the effects that were given out are kept up to date. */
function numberSlides(deck: Deck, outcomes: Outcome[]): void {
  const shown = living(deck.slides);
  for (const { effect, slide } of outcomes) {
    if (!slide) continue;
    const place = shown.indexOf(slide) + 1;
    effect.slide = {
      ...(slide.origin !== undefined && { before: slide.origin + 1 }),
      ...(place > 0 && { after: place }),
    };
  }
}
