import { extensionOf, fileNameOf } from "../../core/paths.ts";
import { splitWorkings } from "../../core/wording.ts";
import { textOfMath } from "../ooxml/math.ts";
import type { Package } from "../ooxml/package.ts";
import { attribute, child, children, descendants, type Element, numberAttribute } from "../ooxml/xml.ts";
import { openPresentation, slidePartsOf } from "../pptx/presentation.ts";
import { placeholderTypeOf } from "../pptx/sheet.ts";
import { graphicLines } from "../pptx/slide-text.ts";
import { readFile } from "../read.ts";
import { CELL, generated, MARK, type Passage, rowOf } from "./passage.ts";
import { passagesOfWord } from "./word-passages.ts";

/** All the words of a file, in reading order, with tracked changes accepted. */
export async function readPassages(path: string, bytes: Uint8Array): Promise<Passage[]> {
  const name = fileNameOf(path);
  const read = { docx: passagesOfWord, pptx: inDeck }[extensionOf(path)] ?? inOtherFile;
  return (await read(name, bytes))
    .map((passage) => ({ ...passage, text: tidy(passage.text) }))
    .filter(({ text }) => text.replaceAll(CELL, ""));
}

/** The comma between two marks comes and goes with them. */
function tidy(text: string): string {
  const cells = text
    .normalize()
    .replace(/[\u00ad\u200e]|(?<=\ufffc),(?=\ufffc)/g, "")
    .split(CELL);
  return cells.map((cell) => cell.replace(/[ \t\r\n]+/g, " ").trim()).join(CELL);
}

async function inOtherFile(name: string, bytes: Uint8Array): Promise<Passage[]> {
  const { parts } = await readFile(name, bytes);
  return parts.flatMap(({ text }) => text.split("\n")).map(generated);
}

function inGraphics(file: Package, part: string): Passage[] {
  const graphics = ["chart", "diagramData"].flatMap((kind) => file.related(part, kind));
  return graphics.flatMap((graphic) => graphicLines(file, graphic)).map(generated);
}

function inDeck(name: string, bytes: Uint8Array): Passage[] {
  const deck = openPresentation(bytes, name);
  return slidePartsOf(deck).flatMap((part) => {
    // Bringing a shape to the front changes its place in the file, but not its id.
    const idOf = (shape: Element) => numberAttribute(descendants(shape, "cNvPr")[0], "id") ?? 0;
    const shapes = shapesIn(deck.xml(part)).sort((a, b) => idOf(a) - idOf(b));
    const notes = deck
      .related(part, "notesSlide")
      .flatMap((page) => shapesIn(deck.xml(page)))
      .filter((shape) => (placeholderTypeOf(shape) ?? "body") === "body")
      .flatMap((shape) => descendants(shape, "p"));
    const shown = shapes.flatMap((shape, index) => inShape(shape, `${part} ${index}`));
    // Without a title to start it, a slide's notes would be taken for those of the slide before.
    const role = shown.some((one) => one.role === "title" && one.text) ? "notes" : "generated";
    const { written, workings } = splitWorkings(notes.map(lineOf));
    const spoken = written.map((text): Passage => ({ text, role, look: `${part} notes` }));
    return [...shown, ...inGraphics(deck, part), ...spoken, ...workings.map(generated)];
  });
}

function shapesIn(parent: Element): Element[] {
  return children(parent).flatMap((element) => {
    if (element.localName === "sp" || element.localName === "graphicFrame") return [element];
    return element.localName === "Fallback" ? [] : shapesIn(element);
  });
}

function inShape(shape: Element, place: string): Passage[] {
  const textIn = (element: Element) => descendants(element, "p").map(lineOf).join(" ");
  if (shape.localName === "graphicFrame")
    return descendants(shape, "tr").map((row) => rowOf(children(row, "tc").map(textIn), place));
  const type = placeholderTypeOf(shape) ?? "";
  const name = attribute(descendants(shape, "cNvPr")[0], "name") ?? "";
  if (/^(title|ctrTitle)$/.test(type)) return [{ text: textIn(shape), role: "title", look: place }];
  if (/^(ftr|dt|sldNum)$/.test(type) || /^(Sources|Running head)$/.test(name)) return [generated(textIn(shape))];
  return descendants(shape, "p").map((paragraph) => {
    const properties = child(paragraph, "pPr");
    const look = `${place} ${attribute(properties, "lvl") ?? 0} ${Boolean(child(properties, "buNone"))}`;
    return { text: lineOf(paragraph), role: "paragraph", look };
  });
}

function lineOf(paragraph: Element): string {
  const runs = children(paragraph).map((run) => {
    if (run.localName === "br") return " ";
    if (run.localName === "m") return children(run).map(textOfMath).join("");
    const text = /^(slidenum|datetime)/.test(attribute(run, "type") ?? "") ? "" : (child(run, "t")?.textContent ?? "");
    return numberAttribute(child(run, "rPr"), "baseline") ? text.replace(/\[(\d+|[a-z]+)\]/g, MARK) : text;
  });
  return runs.join("");
}
