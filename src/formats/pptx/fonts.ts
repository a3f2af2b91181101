import type { Font } from "fontkit";
import type { Ink, Step } from "../maths/boxes.ts";
import { type Face, listFaces } from "./font-catalogue.ts";

export type Fonts = {
  /** Changes when a font is installed or removed. */
  count: number;
  /** Whether the family is here, or another with the same widths. */
  has(family: string): boolean;
  canDraw(character: string): boolean;
  /** The width of a character at a size of one point. */
  advance(character: string, family: string, bold: boolean): number;
  /** The outline of a character in the font for mathematics. */
  mathsGlyph(character: string): Ink | undefined;
};

const SAME_WIDTHS = [
  ["arial", "liberation sans", "helvetica", "arimo"],
  ["calibri", "carlito", "calibri light"],
  ["cambria", "caladea"],
  ["georgia", "gelasio"],
  ["times new roman", "liberation serif", "times", "tinos"],
  ["courier new", "liberation mono", "courier", "cousine"],
];
// What a renderer falls back on. These run wide, so text that fits in them also fits in the font that was meant.
const SANS = ["noto sans", "dejavu sans", "arial", "liberation sans"];
const SERIF = ["noto serif", "dejavu serif", "georgia", ...SANS];
const MATHS = ["cambria math", "stix two math", "latin modern math", "dejavu math tex gyre"];
const STEPS: Record<string, Step["kind"]> = { moveTo: "move", lineTo: "line", closePath: "close" };
const SERIF_NAMES = /georgia|cambria|garamond|palatino|baskerville|book antiqua|(?<!sans[ -])serif/;
export const FULL_WIDTH = /[\u2e80-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff60\u{1f300}-\u{3ffff}]/u;
const USUAL_ADVANCE = 0.6;
const REMEMBERED_FOR_MS = 60_000;

let remembered: { fonts: Promise<Fonts>; at: number } | undefined;

/** The installed fonts. A running server notices a new one within a minute. */
export function installedFonts(): Promise<Fonts> {
  if (!remembered || Date.now() - remembered.at > REMEMBERED_FOR_MS) {
    remembered = { fonts: listFaces().then(fontsFrom), at: Date.now() };
  }
  return remembered.fonts;
}

export async function fontsFrom(faces: Face[]): Promise<Fonts> {
  const { openSync } = await import("fontkit");
  const facesOf = (names: string[]) =>
    names.map((name) => faces.filter(({ families }) => families.includes(name))).find(({ length }) => length > 0);
  const equivalents = (name: string) => [name, ...(SAME_WIDTHS.find((group) => group.includes(name)) ?? [])];

  const open = (name: string, bold: boolean): Font | undefined => {
    const family = facesOf([...equivalents(name), ...(SERIF_NAMES.test(name) ? SERIF : SANS)]) ?? [];
    const face = family.find((one) => one.plain && one.bold === bold) ?? family[0];
    if (!face || !/\.(ttf|otf|ttc)$/i.test(face.file)) return undefined;
    const file = openSync(face.file);
    return "fonts" in file ? (file.getFont(face.postscriptName) ?? undefined) : file;
  };

  const opened = new Map<string, { font: Font | undefined; advances: Map<string, number> }>();
  let maths: Font | undefined;
  return {
    mathsGlyph(character) {
      const family = MATHS.find((name) => facesOf([name]));
      maths ??= family ? open(family, false) : undefined;
      return maths && inkOf(maths, character);
    },
    count: faces.length,
    has: (family) => facesOf(equivalents(family.toLowerCase())) !== undefined,
    canDraw(character) {
      const code = character.codePointAt(0) ?? 0;
      return faces.some(({ characters }) => characters.some(([first, last]) => first <= code && code <= last));
    },
    advance(character, family, bold) {
      const key = `${bold}${family}`;
      const face = opened.get(key) ?? { font: open(family.toLowerCase(), bold), advances: new Map<string, number>() };
      opened.set(key, face);
      const advance = face.advances.get(character) ?? advanceIn(face.font, character);
      face.advances.set(character, advance);
      return advance;
    },
  };
}

function inkOf(font: Font, character: string): Ink | undefined {
  const { id, path, advanceWidth, bbox } = font.glyphForCodePoint(character.codePointAt(0) ?? 0);
  if (!id) return undefined;
  const ems = (units = 0) => (Number.isFinite(units) ? units / font.unitsPerEm : 0);
  const steps = path.commands.map(
    ({ command, args }): Step => ({
      kind: STEPS[command] ?? "curve",
      points: args.flatMap((x, at) => (at % 2 ? [] : [[ems(x), ems(args[at + 1])]])),
    }),
  );
  return { width: ems(advanceWidth), ascent: ems(bbox.maxY), descent: -ems(bbox.minY), outlines: [steps] };
}

function advanceIn(font: Font | undefined, character: string): number {
  if (FULL_WIDTH.test(character)) return 1;
  const glyph = font?.glyphForCodePoint(character.codePointAt(0) ?? 0);
  if (font && glyph?.id) return glyph.advanceWidth / font.unitsPerEm;
  return /[\p{Mn}\p{Cf}]/u.test(character) ? 0 : USUAL_ADVANCE;
}
