import { paragraphOf } from "../content/content.ts";
import { type Package, referencesIn } from "../ooxml/package.ts";
import { attribute, child, children, descendants, type Element, flagAttribute } from "../ooxml/xml.ts";
import type { Reader } from "../reader.ts";
import { openPresentation, slidePartsOf } from "./presentation.ts";

export type SlideText = {
  /** Counted from 1. */
  number: number;
  title: string;
  /** Everything on the slide, title first: a paragraph, table row or chart series on each line. */
  text: string;
  notes: string;
  hidden: boolean;
};

export const readPptx: Reader = async (name, bytes) => ({
  divisions: readSlides(bytes, name).map(({ number, text, notes, hidden }) => ({
    place: { slide: number },
    blocks: [paragraphOf(text), { type: "aside", role: "speaker notes", blocks: [paragraphOf(notes)] }],
    hidden,
  })),
  notes: [],
});

/** The words of a .pptx, slide by slide. */
export function readSlides(bytes: Uint8Array, name: string): SlideText[] {
  return slideTextsOf(openPresentation(bytes, name));
}

export function slideTextsOf(deck: Package): SlideText[] {
  return slidePartsOf(deck).map((part, index) => {
    const root = deck.xml(part);
    const heading = descendants(root, "sp").find((shape) => /^(title|ctrTitle)$/.test(placeholderTypeOf(shape) ?? ""));
    const title = paragraphsIn(heading).join(" ");
    const rest = linesIn(deck, part, child(root, "cSld", "spTree"), heading);
    const notes = deck
      .related(part, "notesSlide")
      .filter((page) => deck.has(page))
      .flatMap((page) => descendants(deck.xml(page), "sp"))
      .filter((shape) => (placeholderTypeOf(shape) ?? "body") === "body")
      .flatMap(paragraphsIn);
    return {
      number: index + 1,
      title: title || (rest[0] ?? ""),
      text: [title, ...rest].filter(Boolean).join("\n"),
      notes: notes.join("\n"),
      hidden: flagAttribute(root, "show") === false,
    };
  });
}

/** The text of each paragraph that has any. Runs are joined, since an editor splits them anywhere. */
export function paragraphsIn(element: Element | undefined): string[] {
  return descendants(element, "p")
    .map((paragraph) => children(paragraph).map((run) => (run.localName === "br" ? " " : child(run, "t")?.textContent)))
    .map((pieces) => pieces.join("").trim())
    .filter(Boolean);
}

export function placeholderOf(shape: Element): Element | undefined {
  return child(children(shape)[0], "nvPr", "ph");
}

export function placeholderTypeOf(shape: Element): string | undefined {
  const placeholder = placeholderOf(shape);
  return placeholder && (attribute(placeholder, "type") ?? "obj");
}

function linesIn(deck: Package, part: string, parent: Element | undefined, title: Element | undefined): string[] {
  return children(parent).flatMap((shape) => {
    if (shape === title || placeholderTypeOf(shape) === "sldNum") return [];
    if (shape.localName === "grpSp") return linesIn(deck, part, shape, title);
    if (shape.localName === "AlternateContent") return linesIn(deck, part, children(shape)[0], title);
    if (shape.localName !== "graphicFrame") return paragraphsIn(shape);
    const rows = descendants(shape, "tr").map((row) => children(row, "tc").map((cell) => paragraphsIn(cell).join(" ")));
    const graphics = referencesIn(shape)
      .flatMap(({ id }) => deck.target(part, id) ?? [])
      .filter((target) => deck.has(target) && /(chart|diagramData)\+xml$/.test(deck.contentType(target) ?? ""));
    return [...rows.map((cells) => cells.join(" | ")), ...graphics.flatMap((target) => graphicLines(deck.xml(target)))];
  });
}

/** The words of a chart or diagram, with a chart's series as "Revenue: Q1 12, Q2 15". */
export function graphicLines(root: Element): string[] {
  const values = (element: Element | undefined) => descendants(element, "v").map(({ textContent }) => textContent);
  const series = descendants(root, "ser").map((one) => {
    const categories = values(child(one, "cat") ?? child(one, "xVal"));
    const points = descendants(child(one, "val") ?? child(one, "yVal"), "pt").map((point) =>
      `${categories[Number(attribute(point, "idx"))] ?? ""} ${point.textContent?.trim()}`.trim(),
    );
    return [values(child(one, "tx")).join(" "), points.join(", ")].filter(Boolean).join(": ");
  });
  return [...paragraphsIn(root), ...series];
}
