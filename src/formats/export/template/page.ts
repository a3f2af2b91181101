import { findAll, switchOf } from "../../docx/markup.ts";
import type { WordFile } from "../../docx/word-file.ts";
import { child, children, type Element, localAttribute } from "../../ooxml/xml.ts";
import { MARGIN, PAPERS } from "../docx-styles.ts";
import { lengthOf } from "./markup.ts";
import { opensWithCover } from "./old-cover.ts";

export type MarginKind = "header" | "footer";
export type PageType = "default" | "first" | "even";

/** The set-up that a template has for its text. Lengths are in twips. */
export type Page = {
  section: Element | undefined;
  size: { width: number; height: number };
  margins: Record<"top" | "right" | "bottom" | "left" | "header" | "footer" | "gutter", number>;
  /** The room for a table or a picture, which is one column's. */
  text: { width: number; height: number };
  /** The parts that some page shows. */
  parts: { kind: MarginKind; type: PageType; part: string }[];
  hasOwnFirstPage: boolean;
  /** The old text opened with a cover, whose artwork is not for text. */
  hadCover: boolean;
};

const USUAL_DISTANCE = 708;

/** That of the upright section with the most text, since a cover or a wide table often has one of its own. */
export function pageOf(word: WordFile): Page {
  const sections = sectionsOf(word);
  const upright = sections.filter(({ element }) => localAttribute(child(element, "pgSz"), "orient") !== "landscape");
  const main = (upright.length > 0 ? upright : sections).toSorted((a, b) => a.characters - b.characters).at(-1);
  const hadCover = opensWithCover(word);
  // A letterhead's first page may be a section of its own.
  const opening = (hadCover ? [] : [main, sections[0]]).find((each) => switchOf(each?.element, "titlePg"));
  const section = main?.element;
  const size = {
    width: lengthOf(child(section, "pgSz"), "w") || PAPERS.a4.width,
    height: lengthOf(child(section, "pgSz"), "h") || PAPERS.a4.height,
  };
  const margin = (name: string, usual = MARGIN) => lengthOf(child(section, "pgMar"), name) ?? usual;
  const margins = {
    top: margin("top"),
    right: margin("right"),
    bottom: margin("bottom"),
    left: margin("left"),
    header: margin("header", USUAL_DISTANCE),
    footer: margin("footer", USUAL_DISTANCE),
    gutter: margin("gutter", 0),
  };
  const hasEven = switchOf(word.rootOf("settings"), "evenAndOddHeaders");
  const parts = [
    ...(main?.parts ?? []).filter(({ type }) => type === "default" || (type === "even" && hasEven)),
    ...(opening?.parts ?? []).filter(({ type }) => type === "first"),
  ];
  const text = {
    width: columnWidth(child(section, "cols"), size.width - margins.left - margins.right - margins.gutter),
    height: size.height - Math.abs(margins.top) - Math.abs(margins.bottom),
  };
  return { section, size, margins, text, parts, hasOwnFirstPage: opening !== undefined, hadCover };
}

function columnWidth(columns: Element | undefined, room: number): number {
  const count = Math.max(1, lengthOf(columns, "num") ?? 1);
  const equal = Math.floor((room - (count - 1) * (lengthOf(columns, "space") ?? USUAL_DISTANCE)) / count);
  const own = count > 1 ? children(columns, "col").flatMap((column) => lengthOf(column, "w") ?? []) : [];
  return own.length > 0 ? Math.min(...own) : equal;
}

/** A section keeps the headers and footers of the one before, unless it names its own. */
function sectionsOf(word: WordFile) {
  const current = new Map<string, Page["parts"][number]>();
  let characters = 0;
  return findAll(word.body, ["t", "sectPr"]).flatMap((element) => {
    if (element.localName === "t") {
      characters += element.textContent?.length ?? 0;
      return [];
    }
    for (const kind of ["header", "footer"] as const) {
      for (const reference of children(element, `${kind}Reference`)) {
        const type = (localAttribute(reference, "type") ?? "default") as PageType;
        const part = word.referredTo(word.main, reference)?.target;
        if (part && word.file.has(part)) current.set(kind + type, { kind, type, part });
      }
    }
    const section = { element, characters, parts: [...current.values()] };
    characters = 0;
    return section;
  });
}
