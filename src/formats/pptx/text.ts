import { type Colour, colourOfHex } from "../../core/colour.ts";
import type { Box } from "../../core/geometry.ts";
import type { Marks } from "../../core/marks.ts";
import { attribute, child, children, type Element, flagAttribute, type Markup, numberAttribute } from "../ooxml/xml.ts";
import { colourOf, fillIn, schemeColour } from "./paint.ts";
import { mainPartOf } from "./presentation.ts";
import { isFurniture, isTitle, masterOf, points, type Shape } from "./sheet.ts";

/** `reference` is what a file says, which may be a theme's font such as "+mn-lt". */
export type Typeface = { family: string; reference: string; eastAsian: string; complexScript?: string };

export type RunStyle = {
  size: number;
  bold: boolean;
  italic: boolean;
  capitals: boolean;
  letterSpacing: number;
  typeface: Typeface;
  /** Undefined when the letters are filled with a picture, or not at all. */
  colour: Colour | undefined;
};

export type Bullet = { character: string; font: string; colour?: Colour } | { from: number; colour?: Colour } | null;

/** Lengths are in points, and `lineSpacing` is a multiple of single spacing. */
export type ParagraphStyle = {
  level: number;
  align: string;
  margin: number;
  indent: number;
  lineSpacing: number;
  spaceBefore: number;
  spaceAfter: number;
  bullet: Bullet;
};

export type Run = RunStyle &
  Omit<Marks, "bold" | "italic"> & {
    text: string;
    inheritsColour?: boolean;
    /** Shared by the runs that stand in for one equation. `height` is that of each of their lines, in lines of text. */
    equation?: { height: number; markup(look: (isItalic: boolean) => Markup): Markup };
  };
export type Paragraph = ParagraphStyle & { runs: Run[] };

export type Frame = {
  insets: { left: number; top: number; right: number; bottom: number };
  anchor: string;
  wraps: boolean;
  vertical: boolean;
  columns: number;
  /** The box takes the height of its text. */
  grows: boolean;
};

/** The height of a single-spaced line, as a multiple of its font size. */
export const LINE_HEIGHT = 1.2;

export function frameOf({ lineage }: Shape): Frame {
  const bodies = lineage.map((shape) => child(shape, "txBody", "bodyPr"));
  const stated = (name: string) => bodies.find((body) => body?.hasAttribute(name));
  const length = (name: string, usual: number) => points(stated(name), name) ?? usual;
  const word = (name: string) => attribute(stated(name), name);
  return {
    insets: {
      left: length("lIns", 7.2),
      top: length("tIns", 3.6),
      right: length("rIns", 7.2),
      bottom: length("bIns", 3.6),
    },
    anchor: word("anchor") ?? "t",
    wraps: word("wrap") !== "none",
    vertical: (word("vert") ?? "horz") !== "horz",
    columns: Number(word("numCol") ?? 1),
    grows: bodies.some((body) => child(body, "spAutoFit")),
  };
}

/** The style that text typed into a shape would get at an outline level, counted from 0. */
export function styleOf(shape: Shape, level = 0): ParagraphStyle & RunStyle {
  const levels = levelsOf(shape, level);
  const run = runStyle(shape, undefined, levels);
  return { ...run, ...paragraphStyle(shape, levels, level, run.size) };
}

/** The text of a shape, or of one of a table's cells, with every inherited style resolved. */
export function paragraphsOf(shape: Shape, body = child(shape.element, "txBody")): Paragraph[] {
  const shrunk = child(body, "bodyPr", "normAutofit");
  const scale = (numberAttribute(shrunk, "fontScale") ?? 100_000) / 100_000;
  const tighter = (numberAttribute(shrunk, "lnSpcReduction") ?? 0) / 100_000;
  return children(body, "p").map((paragraph) => {
    const level = numberAttribute(child(paragraph, "pPr"), "lvl") ?? 0;
    const levels = levelsOf(shape, level);
    const pieces = children(paragraph).filter(({ localName }) => /^(r|fld|br)$/.test(localName ?? ""));
    const runs = (pieces.length > 0 ? pieces : [paragraph]).map((piece): Run => {
      const properties = child(piece, "rPr") ?? child(piece, "endParaRPr");
      const style = runStyle(shape, properties, levels);
      return {
        ...style,
        size: style.size * scale,
        text: piece.localName === "br" ? "\n" : (child(piece, "t")?.textContent ?? ""),
        raised: Boolean(numberAttribute(properties, "baseline")),
        inheritsColour: !fillIn(properties, shape.sheet),
      };
    });
    const style = paragraphStyle(shape, [child(paragraph, "pPr"), ...levels], level, runs[0]?.size ?? 18);
    return { ...style, lineSpacing: style.lineSpacing - tighter, runs };
  });
}

type Sources = (Element | undefined)[];

/** Where a level's style is looked for, nearest first. */
export function levelsOf(shape: Shape, level: number): Sources {
  const { deck, root } = masterOf(shape.sheet);
  const family = isTitle(shape) ? "titleStyle" : shape.placeholder && !isFurniture(shape) ? "bodyStyle" : undefined;
  return [
    ...shape.lineage.map((element) => child(element, "txBody", "lstStyle")),
    family ? child(root, "txStyles", family) : child(deck.xml(mainPartOf(deck)), "defaultTextStyle"),
  ].map((list) => child(list, `lvl${level + 1}pPr`));
}

export function runStyle(shape: Shape, own: Element | undefined, levels: Sources): RunStyle {
  const { sheet } = shape;
  const sources = [own, ...levels.map((level) => child(level, "defRPr"))];
  const stating = (name: string) => sources.find((source) => source?.hasAttribute(name));
  const face = (script: string) => sources.map((source) => attribute(child(source, script), "typeface")).find(Boolean);
  const reference = face("latin") ?? "+mn-lt";
  const themed = child(sheet.theme, "fontScheme", reference.startsWith("+mj") ? "majorFont" : "minorFont", "latin");
  const fills = sources.map((source) =>
    children(child(source, "solidFill"))[0] || !child(source, "solidFill") ? fillIn(source, sheet) : undefined,
  );
  // A shape's own style ranks below what the shape states, and above what it inherits.
  fills.splice(2, 0, colourOf(children(child(shape.element, "style", "fontRef"))[0], sheet));
  const fill = fills.find(Boolean) ?? schemeColour(sheet, "tx1") ?? colourOfHex("000000");
  return {
    size: (numberAttribute(stating("sz"), "sz") ?? 1800) / 100,
    bold: flagAttribute(stating("b"), "b") ?? false,
    italic: flagAttribute(stating("i"), "i") ?? false,
    capitals: (attribute(stating("cap"), "cap") ?? "none") !== "none",
    letterSpacing: (numberAttribute(stating("spc"), "spc") ?? 0) / 100,
    typeface: {
      family: reference.startsWith("+") ? attribute(themed, "typeface") || "Arial" : reference,
      reference,
      eastAsian: face("ea") ?? "+mn-ea",
      complexScript: complexScriptOf(face("cs") ?? "+mn-cs", sheet.theme),
    },
    colour: typeof fill === "string" ? undefined : fill,
  };
}

/** Many themes name no font for Hebrew and Arabic. */
function complexScriptOf(reference: string, theme: Element | undefined): string | undefined {
  const fonts = children(child(theme, "fontScheme", reference.startsWith("+mj") ? "majorFont" : "minorFont"));
  const isNamed = (font: Element) =>
    (font.localName === "cs" || /^(?:Hebr|Arab)$/.test(attribute(font, "script") ?? "")) && attribute(font, "typeface");
  return !reference.startsWith("+") || fonts.some(isNamed) ? reference : undefined;
}

function paragraphStyle(shape: Shape, sources: Sources, level: number, size: number): ParagraphStyle {
  const stating = (name: string) => sources.find((source) => source?.hasAttribute(name));
  const first = (pattern: RegExp) =>
    sources.flatMap((source) => children(source)).find(({ localName }) => pattern.test(localName ?? ""));
  const spacing = (pattern: RegExp) => {
    const amount = children(first(pattern))[0];
    const value = numberAttribute(amount, "val");
    if (value === undefined) return undefined;
    return amount?.localName === "spcPts" ? value / 100 : (value / 100_000) * size * LINE_HEIGHT;
  };
  const mark = first(/^bu(None|Char|AutoNum|Blip)$/);
  const colour = colourOf(children(first(/^buClr(Tx)?$/))[0], shape.sheet);
  const font = attribute(first(/^buFont(Tx)?$/), "typeface") ?? "Arial";
  const symbol =
    mark?.localName === "buChar"
      ? { character: attribute(mark, "char") ?? "•", font }
      : { character: "•", font: "Arial" };
  const kind = mark?.localName === "buAutoNum" ? { from: numberAttribute(mark, "startAt") ?? 1 } : symbol;
  return {
    level,
    align: attribute(stating("algn"), "algn") ?? "l",
    margin: points(stating("marL"), "marL") ?? 0,
    indent: points(stating("indent"), "indent") ?? 0,
    lineSpacing: (spacing(/^lnSpc$/) ?? size * LINE_HEIGHT) / (size * LINE_HEIGHT),
    spaceBefore: spacing(/^spcBef$/) ?? 0,
    spaceAfter: spacing(/^spcAft$/) ?? 0,
    bullet: !mark || mark.localName === "buNone" ? null : { ...kind, colour },
  };
}

/** The room for letters: a shape's box, less its insets. */
export function innerBoxOf(shape: Shape): Box {
  const { x, y, width, height } = shape.box;
  const { left, top, right, bottom } = frameOf(shape).insets;
  return { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
}
