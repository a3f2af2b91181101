import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";
import {
  AXIS,
  bar,
  beside,
  grid,
  type Ink,
  moved,
  onAxis,
  overlaid,
  polygon,
  RULE,
  scaled,
  space,
  stacked,
} from "./boxes.ts";
import { lettersOf } from "./in-line.ts";

/** A character in a font for mathematics. Nothing, if there is no such font or it lacks the character. */
export type Glyphs = (character: string) => Ink | undefined;

const SCRIPT = 0.7;
/** In ems. */
const [THIN, WORD_SPACE, GAP] = [0.15, 0.26, 0.14];
const SPACES: Record<string, number> = { "\u2003": 1, "\u2002": 0.5, "\u2009": THIN, "\u2006": THIN };
/** Where Unicode's italic alphabets start. Its italic h stands apart. */
const ITALICS = [
  { first: "A", last: "Z", start: 0x1d434 },
  { first: "a", last: "z", start: 0x1d44e },
  { first: "α", last: "ω", start: 0x1d6fc },
];

/** A displayed equation as outlines, by TeX's rules in brief. Nothing, if a character cannot be drawn. */
export function drawEquation(equation: Element, glyphs: Glyphs): Ink | undefined {
  let isWhole = true;
  const glyphOf = (character: string) => {
    if (/\s/.test(character)) return space(SPACES[character] ?? WORD_SPACE);
    const ink = /\p{Cf}/u.test(character) ? space(0) : glyphs(character);
    isWhole &&= ink !== undefined;
    return ink ?? space(0);
  };
  const ink = new Setter(glyphOf).row(child(equation, "oMath"));
  return isWhole ? ink : undefined;
}

function italicOf(letter: string): string {
  const alphabet = ITALICS.find(({ first, last }) => first <= letter && letter <= last);
  if (!alphabet || letter === "h") return letter === "h" ? "ℎ" : letter;
  return String.fromCodePoint(alphabet.start + letter.charCodeAt(0) - alphabet.first.charCodeAt(0));
}

class Setter {
  readonly #glyph: (character: string) => Ink;
  readonly #rows = new Map<Element | undefined, Ink>();
  /** Scripts have no space around their signs. */
  #isScript = false;

  constructor(glyph: (character: string) => Ink) {
    this.#glyph = glyph;
  }

  row(parent: Element | undefined): Ink {
    const ink = this.#rows.get(parent) ?? beside(this.#cells(parent, false));
    this.#rows.set(parent, ink);
    return ink;
  }

  /** With `isAligned`, a row is cut at each ampersand. */
  #cells(parent: Element | undefined, isAligned: boolean): Ink[] {
    const cells: Ink[][] = [[]];
    let before = "";
    for (const part of children(parent).filter(({ localName }) => !localName?.endsWith("Pr"))) {
      const isRun = part.localName === "r";
      if (isAligned && part.textContent === "&") cells.push([]);
      else cells.at(-1)?.push(isRun ? this.#letters(part, before) : this.#part(part, /[\p{L}\d)]$/u.test(before)));
      if (part.textContent !== "&") before = isRun ? (part.textContent ?? "") : ")";
    }
    return cells.map(beside);
  }

  #letters(run: Element, before: string): Ink {
    const letters = lettersOf(run, before).flatMap(({ text, italic }) =>
      [...(this.#isScript && !child(run, "rPr", "nor") ? text.trim() : text)].map((one) =>
        italic ? italicOf(one) : one,
      ),
    );
    return beside(letters.map(this.#glyph));
  }

  #script(element: Element | undefined): Ink | undefined {
    const was = this.#isScript;
    this.#isScript = true;
    const ink = element?.textContent ? scaled(this.row(element), SCRIPT) : undefined;
    this.#isScript = was;
    return ink;
  }

  #part(element: Element, followsOperand: boolean): Ink {
    const row = (name: string) => this.row(child(element, name));
    const script = (name: string) => this.#script(child(element, name));
    const setting = (name: string, usual: string) =>
      localAttribute(child(element, `${element.localName}Pr`, name), "val") ?? usual;
    const lead = space(followsOperand ? THIN : 0);
    switch (element.localName) {
      case "f":
        return fraction(row("num"), row("den"), setting("type", "bar") !== "noBar");
      case "sSub":
      case "sSup":
      case "sSubSup":
        return beside([row("e"), scriptsOf(row("e"), script("sub"), script("sup"))]);
      case "sPre":
        return beside([scriptsOf(row("e"), script("sub"), script("sup")), row("e")]);
      case "limLow":
        return stacked(row("e"), { under: script("lim") }, GAP);
      case "limUpp":
        return stacked(row("e"), { over: script("lim") }, GAP);
      case "rad":
        return root(row("e"), script("deg"));
      case "func":
        return beside([lead, row("fName"), space(THIN), row("e")]);
      case "nary": {
        const sign = setting("chr", "∫");
        const isIntegral = /[∫-∳]/.test(sign);
        const large = onAxis(scaled(this.#glyph(sign), 1.3, isIntegral ? 1.9 : 1.4));
        const [under, over] = [script("sub"), script("sup")];
        const limited = isIntegral
          ? beside([large, scriptsOf(large, under, over)])
          : stacked(large, { under, over }, GAP);
        return beside([lead, limited, space(THIN), row("e")]);
      }
      case "d": {
        const parts = children(element, "e").map((one) => this.row(one));
        const fence = (character: string) => this.#fence(character, overlaid(parts));
        const inner = parts.flatMap((part, at) => [fence(at ? setting("sepChr", "|") : setting("begChr", "(")), part]);
        return beside([...inner, fence(setting("endChr", ")"))]);
      }
      case "m": {
        const rows = children(element, "mr").map((one) => children(one, "e").map((cell) => this.row(cell)));
        const side = localAttribute(child(element, "mPr", "mcs", "mc", "mcPr", "mcJc"), "val");
        return beside([space(THIN), grid(rows, 0.9, () => (side === "left" ? 0 : 0.5)), space(THIN)]);
      }
      case "eqArr": {
        const rows = children(element, "e").map((one) => this.#cells(one, true));
        const isAligned = rows.some(({ length }) => length > 1);
        return grid(rows, 0, (column) => (isAligned ? 1 - (column % 2) : 0.5));
      }
      case "acc":
        return this.#accented(row("e"), setting("chr", "\u0302"));
      case "bar":
        return stacked(row("e"), { [setting("pos", "bot") === "top" ? "over" : "under"]: bar(row("e").width) }, 0.1);
      case "groupChr": {
        const [base, brace] = [row("e"), this.#glyph(setting("chr", "⏟"))];
        const wide = scaled(brace, base.width / (brace.width || 1), 1);
        return stacked(base, { [setting("pos", "bot") === "top" ? "over" : "under"]: wide }, 0.1);
      }
      case "borderBox":
        return framed(row("e"));
      case "phant":
        return /^(?:0|off|false)$/.test(setting("show", "1")) ? { ...row("e"), outlines: [] } : row("e");
      default:
        return row("e");
    }
  }

  /** A bracket grows with what it holds, and more in height than in width. */
  #fence(character: string, inner: Ink): Ink {
    const glyph = character ? this.#glyph(character) : space(0);
    const needed = 2 * Math.max(inner.ascent - AXIS, inner.descent + AXIS);
    const growth = needed / (glyph.ascent + glyph.descent || 1);
    return growth > 1.4 ? onAxis(scaled(glyph, Math.min(1.3, growth ** 0.25), growth * 1.05)) : glyph;
  }

  #accented(base: Ink, accent: string): Ink {
    const mark = /[\u0304\u0305]/.test(accent) ? bar(base.width * 0.8) : this.#glyph(accent);
    // A combining mark has no width, and is drawn to the left of where it stands.
    const xs = mark.outlines.flat().flatMap(({ points }) => points.map(([x]) => x));
    const middle = xs.length > 0 ? (Math.min(...xs) + Math.max(...xs)) / 2 : 0;
    const placed = moved(mark, base.width / 2 + 0.04 - middle, base.ascent + 0.09 + mark.descent);
    return { ...overlaid([base, placed]), width: base.width };
  }
}

function fraction(over: Ink, under: Ink, hasBar: boolean): Ink {
  const line = bar(Math.max(over.width, under.width) + THIN);
  const parts = {
    over: { ...over, descent: Math.max(over.descent, 0.1) },
    under: { ...under, ascent: Math.max(under.ascent, 0.7) },
  };
  const whole = stacked(hasBar ? line : { ...line, outlines: [] }, parts, GAP);
  return beside([space(0.08), moved(whole, 0, AXIS - RULE / 2), space(0.08)]);
}

function scriptsOf(base: Ink, lowered: Ink | undefined, raised: Ink | undefined): Ink {
  const scripts = [
    ...(raised ? [moved(raised, 0.04, Math.max(0.42, base.ascent - 0.38))] : []),
    ...(lowered ? [moved(lowered, 0, -Math.max(raised ? 0.3 : 0.18, base.descent - 0.1))] : []),
  ];
  return beside([overlaid(scripts), space(0.04)]);
}

function root(inner: Ink, degree: Ink | undefined): Ink {
  const [top, bottom, sign] = [Math.max(inner.ascent, 0.6) + GAP, -inner.descent - 0.06, 0.62];
  const [end, hook] = [sign + inner.width + 0.12, bottom + 0.5];
  const radical = polygon([
    [0.02, hook - 0.08],
    [0.17, hook],
    [0.34, bottom + 0.13],
    [sign - 0.03, top + RULE],
    [end, top + RULE],
    [end, top],
    [sign, top],
    [0.34, bottom],
    [0.29, bottom],
    [0.11, hook - 0.08],
    [0.04, hook - 0.11],
  ]);
  const whole = overlaid([radical, moved(inner, sign + 0.05, 0)]);
  if (!degree) return whole;
  const small = scaled(degree, 0.8);
  return overlaid([moved(small, 0, hook + 0.1), moved(whole, Math.max(0, small.width - 0.33), 0)]);
}

function framed(inner: Ink): Ink {
  const [width, height, bottom] = [inner.width + 0.5, inner.ascent + inner.descent + 0.5, -inner.descent - 0.25];
  const sides = [
    bar(width),
    moved(bar(width), 0, height - RULE),
    bar(RULE, height),
    moved(bar(RULE, height), width - RULE, 0),
  ];
  return overlaid([moved(overlaid(sides), 0, bottom), moved(inner, 0.25, 0)]);
}
