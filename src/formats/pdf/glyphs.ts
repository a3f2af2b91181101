import { runsOf } from "../runs.ts";
import { answeredRect } from "./drawing.ts";
import { typed } from "./page-texts.ts";
import { floats, type Page } from "./pdfium.ts";
import { around, centreOf, heightOf, overlapAcross, type Rect, turned, turnedPoint, widthOf } from "./text/geometry.ts";
import { isRightToLeft, isUnspaced } from "./text/scripts.ts";
import type { Glyph } from "./text/words.ts";

type Style = Pick<Glyph, "angle" | "size" | "bold"> & { font: string };

/** What PDFium makes of a hyphen at the end of a line. */
const LAST_HYPHEN = 2;
/** A scan is never quite straight, and neither is the text that was recognised in it. */
const SKEW = 4;
const FONT_NAME_BYTES = 64;

/** Fonts of symbols have no letters, and give codes for private use. */
const SYMBOLS: Record<string, string> = {
  "\uf0b7": "•",
  "\uf0a7": "▪",
  "\uf0d8": "➢",
  "\uf06c": "●",
  "\uf0fc": "✓",
  "\uf0fb": "✗",
  "\uf0fe": "☑",
  "\uf0fd": "☒",
  "\uf0a8": "☐",
  "\uf06f": "☐",
  "\uf020": " ",
  "\uf02d": "−",
  "\uf0b1": "±",
  "\uf0b4": "×",
  "\uf0a3": "≤",
  "\uf0b3": "≥",
};

/** A page's letters in PDFium's order, each placed as if the page were turned to read it. */
export function glyphsOf(page: Page): Glyph[] {
  const { lib, text, answer } = page;
  const styles = new Map<number, Style>();
  const glyphs: Glyph[] = [];
  let apart = false;
  for (let index = 0, count = lib.FPDFText_CountChars(text); index < count; index++) {
    const object = lib.FPDFText_GetTextObject(text, index);
    if (!object || lib.FPDFText_IsGenerated(text, index) === 1) {
      apart = true;
      continue;
    }
    const style = styles.get(object) ?? styleAt(page, index);
    styles.set(object, style);
    const { angle, bold } = style;
    lib.FPDFText_GetCharOrigin(text, index, answer, answer + 8);
    const origin = { x: lib.pdfium.getValue(answer, "double"), y: -lib.pdfium.getValue(answer + 8, "double") };
    lib.FPDFText_GetLooseCharBox(text, index, answer);
    const box = answeredRect(page);
    const [{ x: left, y: base }, upright] = [turnedPoint(origin, angle), turned(box, angle)];
    // A font that draws its own letters may do so at any scale.
    const size = heightOf(upright) > 5 * style.size ? heightOf(upright) : style.size;
    const right = Math.max(left, angle % 90 === 0 ? upright.right : left + obliqueWidth(box, angle, size));
    if (!Number.isFinite(left + right + base + size)) continue;
    glyphs.push({
      text: letterAt(page, index, style),
      left,
      right,
      base,
      size,
      angle,
      bold,
      apart,
      object,
      box,
      order: index,
      struck: false,
    });
    apart = false;
  }
  return withVerticalWriting(clustered(glyphs));
}

function styleAt(page: Page, index: number): Style {
  const { lib, text, answer } = page;
  lib.FPDFText_GetMatrix(text, index, answer);
  const [a = 1, b = 0, c = 0, d = 1] = floats(page);
  const nominal = lib.FPDFText_GetFontSize(text, index);
  const degrees = (Math.atan2(-b * nominal, a * nominal) * 180) / Math.PI + 360;
  const square = Math.round(degrees / 90) * 90;
  const bytes = lib.FPDFText_GetFontInfo(text, index, answer, FONT_NAME_BYTES, 0);
  const font = bytes > 0 && bytes <= FONT_NAME_BYTES ? lib.pdfium.UTF8ToString(answer) : "";
  return {
    angle: (Math.abs(degrees - square) < SKEW ? square : Math.round(degrees)) % 360,
    size: Math.abs((nominal * (a * d - b * c)) / (Math.hypot(a, b) || 1)),
    bold: /bold|black|heavy|demi|CMBX|-Medi\b/i.test(font),
    font,
  };
}

/** PDFium gives the upright box around a letter that lies at a slant. */
function obliqueWidth(box: Rect, angle: number, size: number): number {
  const radians = (angle * Math.PI) / 180;
  return (widthOf(box) + heightOf(box)) / (Math.abs(Math.cos(radians)) + Math.abs(Math.sin(radians))) - size * 1.15;
}

function letterAt({ lib, text }: Page, index: number, { font }: Style): string {
  const code = lib.FPDFText_GetUnicode(text, index);
  if (code === LAST_HYPHEN || code === 0xad) return "-";
  const letter = code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : "\ufffd";
  if (code < 0x2f00) return letter;
  return (/symbol|dings/i.test(font) && SYMBOLS[letter]) || typed(letter);
}

/** The letters of a ligature, and a letter and its accents, are one glyph, in the order in which they stand. */
function clustered(glyphs: Glyph[]): Glyph[] {
  const isAccent = ({ text }: Glyph) => text >= "\u0300" && /^\p{M}/u.test(text);
  const clusters = runsOf(glyphs, (glyph, last, [first]) => {
    if (glyph.angle !== last.angle || Math.abs(glyph.base - last.base) > last.size * 0.6) return false;
    if (!glyph.text.trim() || !last.text.trim()) return false;
    if (glyph.object === last.object && glyph.left === last.left && glyph.base === last.base) return true;
    return isAccent(glyph) && overlapAcross(glyph.box, first.box) > -first.size / 2;
  });
  return clusters.map((cluster) => {
    if (cluster.length === 1) return cluster[0];
    const text = cluster.map((glyph) => glyph.text).join("");
    const box = around(cluster.map((glyph) => glyph.box));
    const right = Math.max(cluster[0].right, turned(box, cluster[0].angle).right);
    return { ...cluster[0], box, right, text: isRightToLeft(text) ? fromTheLeft(text) : text };
  });
}

/** PDFium turns round a ligature that the font spells out, but not one that Unicode has a code for. */
function fromTheLeft(ligature: string): string {
  const isInReadingOrder = /^(?:ل[اأإآ]|الله$|\P{M}\p{M}+$)/u.test(ligature);
  return isInReadingOrder ? [...ligature].reverse().join("") : ligature;
}

/** Chinese and Japanese that run downwards have upright letters, but are read like a line turned clockwise. */
function withVerticalWriting(glyphs: Glyph[]): Glyph[] {
  const columns = runsOf(glyphs, ({ box, size, angle }, last) => {
    const step = (box.top - last.box.top) / size;
    return angle === 0 && step > 0.3 && step < 1.4 && Math.abs(centreOf(box) - centreOf(last.box)) < size * 0.7;
  });
  const lettersIn = (column: Glyph[] = []) => column.filter(({ text }) => isUnspaced(text)).length;
  return columns.flatMap((column, index) => {
    // A paragraph's last column may be short.
    if (lettersIn(column) < (lettersIn(columns[index - 1]) > 3 ? 2 : 4)) return column;
    const base = -centreOf(column[0].box) + widthOf(column[0].box) * 0.3;
    return column.map((glyph) => ({
      ...glyph,
      angle: 90,
      base,
      left: glyph.box.top,
      right: glyph.box.top + glyph.size,
    }));
  });
}
