/** Red, green and blue, each from 0 to 1. */
export type Rgb = readonly [number, number, number];

/** `scheme` names the theme colour that this is, so that a change of theme carries through to it. */
export type Colour = { rgb: Rgb; alpha: number; scheme?: string };

export function colourOfHex(hex: string): Colour {
  const channel = (start: number) => Number.parseInt(hex.slice(start, start + 2), 16) / 255;
  return { rgb: [channel(0), channel(2), channel(4)], alpha: 1 };
}

export function hexOf({ rgb }: Colour): string {
  const digits = rgb.map((channel) => (256 + Math.round(channel * 255)).toString(16).slice(1));
  return digits.join("").toUpperCase();
}

/** What the eye sees of `top` lying on `ground`. */
export function over(top: Colour, ground: Colour, alpha = top.alpha): Colour {
  const blend = (index: 0 | 1 | 2) => top.rgb[index] * alpha + ground.rgb[index] * (1 - alpha);
  return { rgb: [blend(0), blend(1), blend(2)], alpha: 1 };
}

/** The WCAG ratio, from 1 to 21. */
export function contrast(ink: Colour, ground: Colour): number {
  const [a, b] = [luminance(over(ink, ground)) + 0.05, luminance(ground) + 0.05];
  return Math.max(a, b) / Math.min(a, b);
}

export function blackOrWhiteOn(ground: Colour): Colour {
  const [dark, light] = [colourOfHex("111111"), colourOfHex("FFFFFF")];
  return contrast(light, ground) >= 4 ? light : dark;
}

/** The nearest shade of `colour` that reaches a contrast on `ground`. */
export function legibleOn(colour: Colour, ground: Colour, ratio: number): Colour {
  let shade = colour;
  for (let step = 1; step <= 10 && contrast(shade, ground) < ratio; step++) {
    shade = over(blackOrWhiteOn(ground), colour, step / 10);
  }
  return shade;
}

/** How far apart two colours lie, from 0 to √3. */
export function distance({ rgb: a }: Colour, { rgb: b }: Colour): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
}

function luminance({ rgb }: Colour): number {
  const linear = (channel: number) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2]);
}
