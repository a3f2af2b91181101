import type { Place } from "../../../core/check.ts";
import { componentNamed } from "../../../core/components/list.ts";
import { splitWorkings } from "../../../core/wording.ts";
import type { Content, Passage } from "../../../evidence/content/subject.ts";
import { contentsOf, nameOf, type SlideItem } from "../../../formats/pptx/contents.ts";
import { isFurniture } from "../../../formats/pptx/sheet.ts";
import type { Subject } from "./subject.ts";

/** An entry on the slide of sources. */
const SOURCE_ENTRY = /^\[\d+\] /;

/** What the slides hold. Hidden ones hold nothing. */
export function contentOf({ path, slides, texts }: Subject): Content {
  const contents = contentsOf(slides);
  const visible = texts
    .filter(({ hidden }) => !hidden)
    .map((slide) => ({ ...slide, at: { path, slide: slide.number } }));
  const items = visible.flatMap(({ at }) => (contents[at.slide - 1] ?? []).map((item) => ({ ...item, at })));
  const worded = visible.flatMap(({ at, notes }): Passage[] =>
    [...(contents[at.slide - 1] ?? []).flatMap(wordsOf), splitWorkings(notes.split("\n")).written.join("\n")].map(
      (text) => ({ at, text }),
    ),
  );
  return {
    shown: visible.map(({ at, text }) => ({ at, text })),
    worded,
    prose: items.filter((item) => !isFurniture(item.shape) && !isQuotation(item)).flatMap(wordsOf),
    quotations: items.filter(isQuotation).flatMap(wordsOf),
    tables: [...items.filter((item) => item.type === "table"), ...drawnTablesIn(items)],
    charts: items.filter((item) => item.type === "chart"),
    pictures: items.filter((item) => item.type === "picture"),
  };
}

/** A component that holds a table is a group of shapes, named after it. It has a row here for each of its texts. */
function drawnTablesIn(items: (SlideItem & { at: Place })[]): Content["tables"] {
  const groups = new Map(items.map((item) => [item.shape.outermost, item]));
  return [...groups].flatMap(([element, { at, shape }]) => {
    const component = element.localName === "grpSp" ? componentNamed(nameOf({ ...shape, element })) : undefined;
    if (component?.holds.in !== "table") return [];
    return { at, rows: items.filter(({ shape }) => shape.outermost === element).map(wordsOf) };
  });
}

const isQuotation = ({ shape }: SlideItem) => nameOf(shape) === "Quotation";

/** Without what the builder words, which no writer could mend: the sources, and the dash before a speaker's name. */
function wordsOf(item: SlideItem): string[] {
  switch (item.type) {
    case "text":
      if (isQuotation(item)) return item.paragraphs.map((text) => text.replace(/^— /, ""));
      return nameOf(item.shape) === "Sources" ? [] : item.paragraphs.filter((text) => !SOURCE_ENTRY.test(text));
    case "table":
      return item.rows.flat();
    case "chart":
      return item.labels;
    case "picture":
    case "shape":
      return [];
  }
}
