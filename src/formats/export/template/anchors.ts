import { findAll } from "../../docx/markup.ts";
import type { WordFile } from "../../docx/word-file.ts";
import { attribute, child, children, descendants, type Element, numberAttribute } from "../../ooxml/xml.ts";
import type { Page } from "./page.ts";

const EMU_PER_TWIP = 635;
const TWIPS_PER_UNIT: Record<string, number> = { pt: 20, in: 1440, cm: 567, mm: 56.7, px: 15 };
const LINE = 280;
const BELOW_ARTWORK = 240;

/** In twips from the page's corner. `follows` is true of one that was placed from its paragraph, and not above it. */
type Placed = { top: number; left: number; width: number; height: number; follows: boolean };

/** What floats in a template's first paragraph, as runs that are fixed to the page, and how far down the text starts. */
export function letterheadInBody(word: WordFile, page: Page): { runs: Element[]; textTop: number } {
  const blocks = children(word.body).filter(({ localName }) => /^(?:p|tbl|sdt)$/.test(localName ?? ""));
  const blank = blocks.findIndex((block) => block.localName !== "p" || hasWords(block));
  const first = blocks[0]?.localName === "p" && !page.hadCover ? blocks[0] : undefined;
  const floating = children(first, "r").flatMap((original) => {
    const run = original.cloneNode(true) as Element;
    for (const part of children(run))
      if (!/^(?:drawing|pict|AlternateContent)$/.test(part.localName ?? "")) run.removeChild(part);
    const placed = fixToPage(run, page);
    // A picture that floats beside the old text's opening words illustrates them.
    return placed && !(placed.follows && blank === 0) ? { run, ...placed } : [];
  });
  const { size, margins } = page;
  const inTheWay = floating.filter(
    ({ top, left, width, height }) =>
      top + height < size.height / 2 && left < size.width - margins.right && left + width > margins.left,
  );
  // Empty lines are how the old text kept clear of artwork that fills the page.
  const skipped = floating.length > 0 && blank > 1 ? Math.min(margins.top + blank * LINE, size.height / 3) : 0;
  const textTop = Math.max(skipped, ...inTheWay.map(({ top, height }) => top + height + BELOW_ARTWORK));
  return { runs: floating.map(({ run }) => run), textTop: Math.round(textTop) };
}

function hasWords(paragraph: Element): boolean {
  const inBoxes = new Set(findAll(paragraph, ["txbxContent"]).flatMap((box) => descendants(box, "t")));
  return findAll(paragraph, ["t"]).some((text) => !inBoxes.has(text) && text.textContent?.trim());
}

function fixToPage(run: Element, page: Page): Placed | undefined {
  const [anchor] = findAll(run, ["anchor"]);
  const shapes = descendants(run, "pict").flatMap((picture) => children(picture));
  const older = shapes.filter((shape) => /position: ?absolute/.test(attribute(shape, "style") ?? ""));
  const [placed] = older.map((shape) => fixShape(shape, page));
  return anchor ? fixAnchor(anchor, page) : placed;
}

function fixAnchor(anchor: Element, { margins }: Page): Placed {
  const [across, down] = [child(anchor, "positionH"), child(anchor, "positionV")];
  const offsetOf = (position?: Element) => Number(child(position, "posOffset")?.textContent ?? 0) / EMU_PER_TWIP;
  const [fromLeft, fromTop] = [across, down].map((position) => attribute(position, "relativeFrom") ?? "");
  const offset = offsetOf(down);
  const isAtFoot = fromTop === "bottomMargin" || /bottom|center/.test(child(down, "align")?.textContent ?? "");
  const top = isAtFoot ? Infinity : offset + (/^(?:page|topMargin)$/.test(fromTop ?? "") ? 0 : margins.top);
  const fromText = /^(?:paragraph|line)$/.test(fromTop ?? "");
  const position = child(down, "posOffset");
  if (position && (fromText || fromTop === "margin")) {
    down?.setAttribute("relativeFrom", "page");
    position.textContent = String(Math.round(top * EMU_PER_TWIP));
  }
  const isFromEdge = child(across, "posOffset") && /^(?:page|leftMargin)$/.test(fromLeft ?? "");
  const [width = 0, height = 0] = ["cx", "cy"].map(
    (name) => (numberAttribute(child(anchor, "extent"), name) ?? 0) / EMU_PER_TWIP,
  );
  return {
    top,
    left: offsetOf(across) + (isFromEdge ? 0 : margins.left),
    width,
    height,
    follows: fromText && offset >= 0,
  };
}

/** The older kind of drawing says the same in CSS. */
function fixShape(shape: Element, { margins }: Page): Placed {
  const declared = (attribute(shape, "style") ?? "").split(";").map((one) => one.split(":").map((part) => part.trim()));
  const style = new Map(declared.flatMap(([name, value]) => (name && value ? [[name, value] as const] : [])));
  const length = (name: string) => {
    const [, value = "0", unit = "px"] = /^(-?[\d.]+)([a-z]+)?/.exec(style.get(name) ?? "") ?? [];
    return Number(value) * (TWIPS_PER_UNIT[unit] ?? 0);
  };
  const fromTop = style.get("mso-position-vertical-relative") ?? "text";
  const offset = length("margin-top");
  const top = offset + (fromTop === "page" ? 0 : margins.top);
  const left = length("margin-left") + (style.get("mso-position-horizontal-relative") === "page" ? 0 : margins.left);
  if (fromTop === "text") {
    style.set("margin-top", `${(top / 20).toFixed(2)}pt`).set("mso-position-vertical-relative", "page");
    shape.setAttribute("style", [...style].map((pair) => pair.join(":")).join(";"));
  }
  return { top, left, width: length("width"), height: length("height"), follows: fromTop === "text" && offset >= 0 };
}
