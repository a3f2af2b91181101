import type { LogoGround } from "../core/brand.ts";
import { type Colour, colourOfHex, contrast, hexOf } from "../core/colour.ts";
import { HandoverError } from "../core/errors.ts";
import { type PreparedPicture, preparePicture } from "./pictures/prepare.ts";

export type Logo = PreparedPicture & { suits: LogoGround };

const MAX_SIDE = 1000;
const ALL_BUT_WHITE = 250;
const WHITE = colourOfHex("FFFFFF");
const DARK = colourOfHex("232C3D");

/** A picture of any format as a PNG without its empty margins, so that it can be aligned with text. */
export async function asLogoPng(name: string, bytes: Uint8Array): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  const picture = await preparePicture(name, bytes);
  const { isOpaque, channels } = await sharp(picture.bytes).stats();
  if (isOpaque ? channels.every(({ min }) => min >= ALL_BUT_WHITE) : channels.at(-1)?.max === 0) {
    const fix = "If the logo is white, save it as a PNG or SVG with a transparent background.";
    throw new HandoverError({ code: "empty-file", problem: `${name} is blank.`, fix });
  }
  const trimmed = await sharp(picture.bytes)
    .trim({ background: picture.outline ? "#00000000" : "#FFFFFF" })
    .png()
    .toBuffer()
    // A picture of a few pixels cannot be trimmed.
    .catch(() => picture.bytes);
  return sharp(trimmed).resize(MAX_SIDE, MAX_SIDE, { fit: "inside", withoutEnlargement: true }).png().toBuffer();
}

export async function readLogo(bytes: Uint8Array): Promise<Logo> {
  const picture = await preparePicture("The logo", bytes);
  return { ...picture, suits: groundFor(picture.outline) };
}

/** The logo as it can be seen on white paper. A white one is set on a plate of this colour. */
export async function logoForPaper(bytes: Uint8Array, plateHex = hexOf(DARK)): Promise<Uint8Array> {
  const { suits, height } = await readLogo(bytes);
  if (suits !== "dark") return bytes;
  const { default: sharp } = await import("sharp");
  const background = `#${plateHex}`;
  const margin = Math.ceil(height / 4);
  return sharp(bytes)
    .flatten({ background })
    .extend({ top: margin, bottom: margin, left: 2 * margin, right: 2 * margin, background })
    .png()
    .toBuffer();
}

/** A logo that is not transparent nearly always brings a white background of its own. */
function groundFor(outline: Colour[] = []): LogoGround {
  if (outline.length === 0) return "light";
  const lostOn = (ground: Colour, ratio: number) =>
    outline.filter((colour) => contrast(colour, ground) < ratio).length / outline.length;
  const [onLight, onDark] = [lostOn(WHITE, 1.3), lostOn(DARK, 3)];
  if (onLight > 0.25 && onLight > onDark) return "dark";
  return onDark > 0.1 ? "light" : "both";
}
