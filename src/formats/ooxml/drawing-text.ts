import type { Inline, Marks, Paragraph } from "../content/content.ts";
import { textOfInlines } from "../content/notation.ts";
import { listMarker } from "./bullets.ts";
import { textOfMath } from "./math.ts";
import { lettersOf } from "./symbol-fonts.ts";
import { attribute, child, children, descendants, type Element, flagAttribute, numberAttribute } from "./xml.ts";

/** Where a style is looked for, nearest first. */
export type StyleSources = (Element | undefined)[];

/** Asked of a run's own properties, at its list level. */
export type RunTest = (properties: Element | undefined, level: number) => boolean;

const DEEPEST_LEVEL = 8;

/** The paragraphs of a DrawingML text body. `inherited` gives the styles of a list level, counted from 0. */
export function paragraphsOfBody(
  body: Element | undefined,
  inherited = (level: number): StyleSources => [child(body, "lstStyle", `lvl${level + 1}pPr`)],
  isIllegible: RunTest = () => false,
): Paragraph[] {
  const markOf = listMarker();
  return children(body, "p").flatMap((paragraph): Paragraph[] => {
    const own = child(paragraph, "pPr");
    const level = Math.min(Math.max(Math.trunc(numberAttribute(own, "lvl") ?? 0), 0), DEEPEST_LEVEL);
    const styles = inherited(level);
    const defaults = styles.map((style) => child(style, "defRPr"));
    const inlines = children(paragraph)
      .filter((piece) => attribute(piece, "type") !== "slidenum")
      .flatMap((piece) => {
        const read = inlinesOf(piece, defaults);
        const isHidden = piece.localName === "r" && isIllegible(child(piece, "rPr"), level);
        return isHidden ? read.map((inline) => ({ ...inline, hidden: true })) : read;
      });
    // An empty paragraph shows no number, and uses none up.
    if (!inlines.some(hasWords)) return [];
    const trimmed = inlines.slice(inlines.findIndex(hasWords), inlines.findLastIndex(hasWords) + 1);
    return [{ type: "paragraph", inlines: trimmed, ...markOf(level, [own, ...styles]) }];
  });
}

/** The line of each paragraph beneath an element that has any words, fields included. */
export function paragraphsIn(element: Element | undefined): string[] {
  return descendants(element, "p")
    .map((paragraph) => lineOfInlines(children(paragraph).flatMap((piece) => inlinesOf(piece, []))))
    .filter(Boolean);
}

/** The words that show, on one line. A source's number stays [1], as it was typed. */
export function lineOfInlines(inlines: readonly Inline[]): string {
  const shown = inlines.flatMap((inline) =>
    inline.type !== "text" || inline.hidden ? [] : { ...inline, raised: inline.raised && !inline.text.includes("[") },
  );
  return textOfInlines(shown).replaceAll("\n", " ").trim();
}

function inlinesOf(piece: Element | undefined, defaults: StyleSources): Inline[] {
  switch (piece?.localName) {
    case "br":
      return [{ type: "text", text: "\n" }];
    case "m":
      return children(piece).map((equation) => ({ type: "text", text: textOfMath(equation) }));
    case "AlternateContent":
      return children(children(piece)[0]).flatMap((inner) => inlinesOf(inner, defaults));
    case "fld":
    case "r": {
      const styles = [child(piece, "rPr"), ...defaults];
      return [{ type: "text", text: textOfRun(child(piece, "t")?.textContent ?? "", styles), ...marksOf(styles) }];
    }
    default:
      return [];
  }
}

/** Letters of a symbol font are kept as private characters, or as the Latin letters whose keys type them. */
function textOfRun(text: string, styles: StyleSources): string {
  const font = (script: string) => styles.map((style) => attribute(child(style, script), "typeface")).find(Boolean);
  const symbols = text.replace(/[\uf020-\uf0ff]+/g, (letters) => lettersOf(letters, font("sym")));
  return lettersOf(symbols, font("latin")).replaceAll("_x000B_", "\n");
}

function marksOf(styles: StyleSources): Marks {
  const stating = (name: string) => styles.find((style) => style?.hasAttribute(name));
  const baseline = numberAttribute(stating("baseline"), "baseline") ?? 0;
  const [own] = styles;
  const marks = {
    bold: flagAttribute(stating("b"), "b"),
    italic: flagAttribute(stating("i"), "i"),
    struck: (attribute(stating("strike"), "strike") ?? "noStrike") !== "noStrike",
    hidden: child(own, "noFill") !== undefined && !children(child(own, "ln")).some(isPaint),
    raised: baseline > 0,
    lowered: baseline < 0,
  };
  return Object.fromEntries(Object.entries(marks).filter(([, isSet]) => isSet));
}

function hasWords(inline: Inline): boolean {
  return inline.type === "text" && inline.text.trim() !== "";
}

function isPaint({ localName }: Element): boolean {
  return /^(solid|grad|patt)Fill$/.test(localName ?? "");
}
