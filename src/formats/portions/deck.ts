import type { Package } from "../ooxml/package.ts";
import { attribute, child, children, descendants, type Element, numberAttribute } from "../ooxml/xml.ts";
import { openPresentation, slidePartsOf } from "../pptx/presentation.ts";
import { placeholderTypeOf } from "../pptx/sheet.ts";
import { runningLines } from "../running-lines.ts";
import { graphicsIn, unreadPictures } from "./graphics.ts";
import { escaped, markdownTable, type Portion, type Portions } from "./portion.ts";

const FURNITURE = ["sldNum", "ftr", "hdr", "dt"];

export function portionsOfDeck(name: string, bytes: Uint8Array): Portions {
  const deck = openPresentation(bytes, name);
  const parts = slidePartsOf(deck);
  const slides = parts.map((part) => ({ part, shapes: shapesIn(child(deck.xml(part), "cSld", "spTree")) }));
  const isRunning = runningLines(
    slides.map(({ shapes }) => shapes.filter(isTextBox).map(wordsOf)),
    3,
  );
  const portions = slides.flatMap(({ part, shapes }, index): Portion[] => {
    const shown = shapes.filter((shape) => !(isTextBox(shape) && isRunning(wordsOf(shape), index)));
    const blocks = [...shown.filter(isTitle), ...shown.filter((shape) => !isTitle(shape))].flatMap((shape) =>
      blocksOf(deck, part, shape),
    );
    return [
      { markdown: blocks.join("\n\n"), at: { slide: index + 1 } },
      { markdown: notesOf(deck, part).join("\n\n"), at: { slide: index + 1, part: "speaker notes" } },
    ];
  });
  return { portions, notes: unreadPictures(deck, parts) };
}

const isTitle = (shape: Element) => /^(title|ctrTitle)$/.test(placeholderTypeOf(shape) ?? "");
const isTextBox = (shape: Element) => shape.localName === "sp" && !placeholderTypeOf(shape);
const wordsOf = (element: Element) => linesOf(element).join(" ");

function shapesIn(parent: Element | undefined): Element[] {
  return children(parent).flatMap((shape) => {
    if (shape.localName === "grpSp") return shapesIn(shape);
    if (shape.localName === "AlternateContent") return shapesIn(children(shape)[0]);
    return FURNITURE.includes(placeholderTypeOf(shape) ?? "") ? [] : shape;
  });
}

function blocksOf(deck: Package, part: string, shape: Element): string[] {
  if (isTitle(shape)) return [`## ${escaped(wordsOf(shape))}`];
  if (shape.localName !== "graphicFrame") return linesOf(shape).map(escaped);
  const rows = descendants(shape, "tr").map((row) => children(row, "tc").map(wordsOf));
  return rows.length > 0 ? [markdownTable(rows)] : graphicsIn(deck, part, shape);
}

function notesOf(deck: Package, part: string): string[] {
  return deck
    .related(part, "notesSlide")
    .filter((page) => deck.has(page))
    .flatMap((page) => descendants(deck.xml(page), "sp"))
    .filter((shape) => (placeholderTypeOf(shape) ?? "body") === "body")
    .flatMap(linesOf)
    .map(escaped);
}

/** A raised note number must not run into the figure before it, and a field holds the slide's number or the date. */
function linesOf(element: Element): string[] {
  const textOf = (run: Element) => {
    if (run.localName === "br" || /^(slidenum|datetime)/.test(attribute(run, "type") ?? "")) return " ";
    const text = child(run, "t")?.textContent ?? "";
    return (numberAttribute(child(run, "rPr"), "baseline") ?? 0) > 0 ? text.replace(/[\d,]+/g, " ") : text;
  };
  return descendants(element, "p")
    .map((paragraph) => children(paragraph).map(textOf).join("").trim())
    .filter(Boolean);
}
