import { groupBy } from "../../core/group-by.ts";
import { runsOf } from "../runs.ts";
import type { Drawing, TextObject } from "./drawing.ts";
import type { Colour } from "./paths.ts";
import { integers, type Page } from "./pdfium.ts";
import { drawn } from "./render.ts";
import { Bands, between, holdsCentre, type Rect } from "./text/geometry.ts";
import { least, shareOf } from "./text/lists.ts";
import type { Glyph } from "./text/words.ts";

const PAPER: Colour = [255, 255, 255, 255];
/** Of 255. Less is not seen. */
const FAINTEST = 12;
const SMALLEST_POINTS = 1;
const TRIAL_WIDTH = 700;
const MOST_TRIALS = 8;

/** The letters that nobody sees. Unpainted ones over a picture are not among them: they say what a scan shows. */
export function hiddenAmong(glyphs: Glyph[], drawing: Drawing, page: Page): Set<Glyph> {
  const hidden = new Set<Glyph>();
  const pictures = new Bands(drawing.pictures);
  const fills = new Bands(drawing.shapes.filter(({ fill }) => fill));
  const suspicionOf = (text: TextObject): string | undefined => {
    if (text.layer) return text.layer;
    const near = fills.touching(text);
    const beneath = near.filter((shape) => shape.order < text.order && holdsCentre(shape, text));
    const ground = least(beneath, ({ order }) => -order)?.fill ?? PAPER;
    const blends = [0, 1, 2].every((at) => Math.abs((ground[at] ?? 0) - (text.colour[at] ?? 0)) < FAINTEST);
    const covered = near.some(
      ({ order, top, bottom, left, right }) =>
        order > text.order && top <= text.top + 1 && bottom >= text.bottom - 1 && right - left > 3,
    );
    return blends || covered || text.clipped || text.colour[3] === 0 ? "masked" : undefined;
  };
  const suspects = groupBy(
    groupBy(glyphs, ({ object }) => object),
    ([object, letters]) => {
      const text = drawing.texts.get(object);
      const inScan = text && pictures.touching(text).some((picture) => holdsCentre(picture, text));
      for (const glyph of letters) {
        const unseen = (text?.unpainted && !inScan) || glyph.size < SMALLEST_POINTS;
        if (unseen || !holdsCentre(drawing.box, glyph.box)) hidden.add(glyph);
      }
      const recognised = inScan && (text.unpainted || text.colour[3] === 0 || isUnder(text, pictures));
      return text && !text.unpainted && !recognised ? suspicionOf(text) : undefined;
    },
  );
  suspects.delete(undefined);
  let whole: Picture | undefined;
  for (const objects of [...suspects.values()].slice(0, MOST_TRIALS)) {
    whole ??= drawn(page, TRIAL_WIDTH);
    for (const glyph of withoutTrace(new Map(objects), whole, page)) hidden.add(glyph);
  }
  return hidden;
}

type Picture = ReturnType<typeof drawn>;

function isUnder(text: TextObject, pictures: Bands<Drawing["pictures"][number]>): boolean {
  return pictures.touching(text).some(({ order }) => order > text.order);
}

/** There are too many ways to hide a word to list them. If the page looks the same without it, it is hidden. */
function withoutTrace(objects: Map<number, Glyph[]>, whole: Picture, page: Page): Glyph[] {
  for (const object of objects.keys()) page.lib.FPDFPageObj_SetIsActive(object, false);
  const { pixels, width, height } = drawn(page, TRIAL_WIDTH);
  for (const object of objects.keys()) page.lib.FPDFPageObj_SetIsActive(object, true);
  const pixelAt = (x: number, y: number) => {
    page.lib.FPDF_PageToDevice(page.page, 0, 0, width, height, 0, x, -y, page.answer, page.answer + 4);
    const [across = 0, down = 0] = integers(page);
    return { x: Math.max(0, Math.min(width - 1, across)), y: Math.max(0, Math.min(height - 1, down)) };
  };
  const differs = (box: Rect) => {
    const { left, top, right, bottom } = between(pixelAt(box.left, box.top), pixelAt(box.right, box.bottom));
    for (let y = top; y <= bottom; y++)
      for (let at = (y * width + left) * 4; at < (y * width + right + 1) * 4; at++)
        if (Math.abs((pixels[at] ?? 0) - (whole.pixels[at] ?? 0)) >= FAINTEST) return true;
    return false;
  };
  // A letter's box takes in a little of its neighbours, so a word is judged by the core of most of its letters.
  const core = ({ left, right, top, bottom }: Rect) => ({
    left,
    right,
    top: (3 * top + bottom) / 4,
    bottom: (top + 5 * bottom) / 6,
  });
  return [...objects.values()]
    .flatMap((letters) => runsOf(letters, (glyph, last) => !glyph.apart && Boolean(last.text.trim())))
    .filter((word) => {
      const inked = word.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
      if (inked.length > 0) return shareOf(inked, ({ box }) => differs(core(box))) < 0.5;
      return word[0].text.trim() && !word.some(({ box }) => differs(box));
    })
    .flat();
}
