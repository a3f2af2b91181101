import type { Marks } from "../../core/marks.ts";
import { child, children, type Element, localAttribute } from "../ooxml/xml.ts";
import { ommlOf } from "./omml.ts";

/** A stretch of an equation that is set as ordinary text. */
export type Piece = { text: string; italic?: boolean; raised?: boolean; lowered?: boolean };

const RELATION = /[=<>≠≤≥≈≡∼≃≅∝∈∉⊂⊆⊃⊇→←↔⇒⇐⇔⟹⟺↦∣≪≫]/u;
const OPERATOR = /[+−±∓×÷⋅·∗∪∩∧∨]/u;
const VARIABLE = /[A-Za-zα-ωϵϑϕ]/u;
const ROOTS: Record<string, string> = { "": "√", 3: "∛", 4: "∜" };
const DOUBLE_STRUCK: Record<string, string> = { C: "ℂ", N: "ℕ", P: "ℙ", Q: "ℚ", R: "ℝ", Z: "ℤ" };
/** No line breaks at it. */
const FIXED_SPACE = "\u00a0";

/** An equation in ordinary text, for programs that cannot show equations: x = (−b ± √(b² − 4ac))/(2a). */
export function inLine(equation: Element): Piece[] {
  const between = equation.localName === "oMathPara" ? "\n" : "; ";
  const merged: Piece[] = [];
  for (const piece of rowOf(child(equation, "oMath") ?? equation, between)) {
    const last = merged.at(-1);
    const text = /\s$/.test(last?.text ?? " ") ? piece.text.replace(/^[^\S\n]+/, "") : piece.text;
    if (last && lookOf(last) === lookOf(piece)) last.text += text;
    else if (text) merged.push({ ...piece, text });
  }
  return merged;
}

/** For a place that has only plain text, such as a running title, and for measuring a cell. */
export function withoutTex<Span extends Marks & { text: string }>(span: Span): Span {
  return { ...span, text: (span.maths && ommlOf(span.maths)?.text) ?? span.text };
}

/** How many lines of text an equation is as tall as, once it is typeset. */
export function heightOf(element: Element, display = element.localName === "oMathPara"): number {
  const heights = children(element)
    .filter(({ localName }) => !localName?.endsWith("Pr"))
    .map((part) => heightOf(part, display));
  const [tallest, stacked] = [Math.max(1, ...heights), heights.reduce((sum, height) => sum + height, 0)];
  const name = element.localName ?? "";
  if (name === "f") return display ? stacked : stacked * 0.7;
  if (name === "m" || name === "eqArr") return stacked;
  if (name === "nary") return display ? Math.max(tallest, 2.6) : tallest;
  return /^lim(?:Low|Upp)$/.test(name) ? tallest + 0.6 : tallest;
}

const lookOf = ({ italic, raised, lowered }: Piece) => [italic, raised, lowered].map(Boolean).join();
const textOf = (pieces: Piece[]) => pieces.map(({ text }) => text).join("");
const plain = (text: string): Piece[] => [{ text }];
const joined = (parts: Piece[][], between: string) =>
  parts.flatMap((part, at) => [...plain(at ? between : ""), ...part]);

function rowOf(parent: Element | undefined, between = "; "): Piece[] {
  const row: Piece[] = [];
  const parts = children(parent).filter(({ localName }) => !localName?.endsWith("Pr"));
  for (const [at, part] of parts.entries()) {
    const before = textOf(row.slice(-3));
    const pieces = part.localName === "r" ? lettersOf(part, before) : piecesOf(part, between);
    const standsApart = /^(?:f|func|nary)$/.test(part.localName ?? "") && /[\p{L}\d)]$/u.test(before);
    // 1/2 m could be read as 1/(2m).
    const isFactor = part.localName === "f" && /^[\p{L}\d(]/u.test(parts[at + 1]?.textContent ?? "");
    row.push(...plain(standsApart ? FIXED_SPACE : ""), ...(isFactor ? bracketed(pieces) : pieces));
  }
  return row.filter(({ text }) => text);
}

/** A run's letters one by one, with space around its signs. `before` is the text that it follows. */
export function lettersOf(run: Element, before: string): Piece[] {
  const text = child(run, "t")?.textContent ?? "";
  const setting = (name: string) => localAttribute(child(run, "rPr", name), "val");
  if (child(run, "rPr", "nor")) return plain(text);
  // An ampersand aligns the lines of an array, and a number sign sets off an equation's number.
  const letters = child(run, "rPr", "lit") ? [...text] : [...text.replaceAll("&", "").replace("#", "\u2003")];
  return letters.map((written, at) => {
    const letter = { "-": "−", "*": "∗" }[written] ?? written;
    const previous = letters[at - 1] ?? before.slice(-1);
    const isBetween = RELATION.test(letter) || (OPERATOR.test(letter) && /[\p{L}\p{M}\p{N})\]}|%!′∞]/u.test(previous));
    if (isBetween) return { text: `${RELATION.test(previous) ? "" : FIXED_SPACE}${letter} ` };
    if (letter === "," && !/\d\d/.test(previous + letters[at + 1])) return { text: ", " };
    if (setting("scr") === "double-struck") return { text: DOUBLE_STRUCK[letter] ?? letter };
    return { text: letter, italic: VARIABLE.test(letter) && !/^[pb]$/.test(setting("sty") ?? "") };
  });
}

function piecesOf(element: Element, between: string): Piece[] {
  const part = (name: string) => rowOf(child(element, name));
  const each = (parent: Element) => children(parent, "e").map((one) => rowOf(one));
  const setting = (name: string, usual: string) =>
    localAttribute(child(element, `${element.localName}Pr`, name), "val") ?? usual;
  const scripts = () => [...script(part("sub"), "lowered"), ...script(part("sup"), "raised")];
  switch (element.localName) {
    case "f":
      if (setting("type", "bar") === "noBar") return joined([part("num"), part("den")], " over ");
      return joined([grouped(part("num")), grouped(part("den"))], "/");
    case "sSub":
    case "sSup":
    case "sSubSup":
      return [...(child(element, "e", "f") ? bracketed(part("e")) : part("e")), ...scripts()];
    case "sPre":
      return [...scripts(), ...part("e")];
    case "limLow":
    case "limUpp":
      return [...part("e"), ...script(part("lim"), element.localName === "limLow" ? "lowered" : "raised")];
    case "rad": {
      const root = ROOTS[textOf(part("deg"))];
      return [...(root ? [] : script(part("deg"), "raised")), ...plain(root ?? "√"), ...grouped(part("e"))];
    }
    case "nary":
      return [...plain(setting("chr", "∫")), ...scripts(), ...plain(FIXED_SPACE), ...part("e")];
    case "func":
      return joined([part("fName"), part("e")], textOf(part("e")).startsWith("(") ? "" : FIXED_SPACE);
    case "d": {
      const inner = joined(each(element), setting("sepChr", "|"));
      const opening = setting("begChr", "(");
      // Cases have one brace, which on a single line would seem to be left open.
      return [...plain(opening), ...inner, ...plain(setting("endChr", ")") || (opening === "{" ? "}" : ""))];
    }
    case "eqArr":
      return joined(each(element), between);
    case "m": {
      const rows = children(element, "mr").map((row) => joined(each(row), "\u2002"));
      return joined(rows, "; ");
    }
    case "acc":
      return accented(part("e"), setting("chr", "\u0302"));
    case "bar":
      return accented(part("e"), setting("pos", "bot") === "top" ? "\u0305" : "\u0332");
    case "phant":
      return /^(?:0|off|false)$/.test(setting("show", "1")) ? [] : part("e");
    default:
      return part("e");
  }
}

const bracketed = (pieces: Piece[]) => [...plain("("), ...pieces, ...plain(")")];

function grouped(pieces: Piece[]): Piece[] {
  const base = textOf(pieces.filter(({ raised, lowered }) => !raised && !lowered));
  return /^(?:\d+(?:[.,]\d+)*|[d∂Δ]?\P{M}\p{M}*!?|\p{L}?\([^()]*\))$/u.test(base) ? pieces : bracketed(pieces);
}

/** Text has one level of scripts, so a script's own are spelt. */
function script(pieces: Piece[], side: "raised" | "lowered"): Piece[] {
  if (/^[′″‴]+$/.test(textOf(pieces))) return pieces;
  return pieces.map(({ text, italic, raised, lowered }, at) => {
    const opens = (raised && !pieces[at - 1]?.raised) || (lowered && !pieces[at - 1]?.lowered);
    const closes = (raised && !pieces[at + 1]?.raised) || (lowered && !pieces[at + 1]?.lowered);
    const [open, close] = opens && closes ? ["", ""] : [opens ? "(" : "", closes ? ")" : ""];
    const lead = opens ? (raised ? "^" : "_") : "";
    return { text: lead + open + (text.length > 3 ? text : text.replace(/\s/g, "")) + close, italic, [side]: true };
  });
}

function accented(pieces: Piece[], accent: string): Piece[] {
  // Fonts for text have a macron, and seldom an overline.
  const mark = accent === "\u0305" ? "\u0304" : accent;
  return pieces.map((piece) => ({ ...piece, text: piece.text.replace(/[\p{L}\d]/gu, `$&${mark}`) }));
}
