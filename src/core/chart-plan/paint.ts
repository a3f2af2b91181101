import { blackOrWhiteOn, type Colour, legibleOn, over } from "../colour.ts";
import { GREYS, type Ink, type Tone } from "./plan.ts";

/** `ink` is the colour of text, and `ground` what lies behind the chart. */
export type Palette = { accents: Colour[]; ink: Colour; ground: Colour };

const FADED = 0.4;
export const QUIET = 0.7;
/** The strength of an accent each time that the palette is gone through. */
const ROUNDS = [1, 0.55, 0.3];

export function colourOf(tone: Tone, { accents, ink, ground }: Palette): Colour {
  if ("grey" in tone) return over(ink, ground, tone.grey);
  if (tone.falls) return lossColourOf(accents) ?? over(ink, ground, GREYS.rule);
  const accent = accents[tone.accent % accents.length] ?? ink;
  const strength = (ROUNDS[Math.floor(tone.accent / accents.length) % ROUNDS.length] ?? 1) * (tone.faded ? FADED : 1);
  // Made paler by letting the ground through, it stays the theme's colour.
  return strength === 1 ? accent : { ...accent, alpha: strength };
}

const isWarm = ({ rgb: [red, green, blue] }: Colour) => red > green + 0.15 && red > blue + 0.25;

/** A red or an orange, since green would read as a gain. None beside a main colour that is warm itself. */
function lossColourOf([main, ...others]: Colour[]): Colour | undefined {
  const [reddest] = others.filter(isWarm).sort(({ rgb: a }, { rgb: b }) => b[0] - b[1] - (a[0] - a[1]));
  return main && isWarm(main) ? undefined : reddest;
}

export function inkOf(ink: Ink, palette: Palette): Colour {
  const { ground } = palette;
  if (ink === "plain") return palette.ink;
  if (ink === "quiet" || ("like" in ink && "grey" in ink.like))
    return legibleOn(over(palette.ink, ground, QUIET), ground, 4.5);
  if ("on" in ink) return blackOrWhiteOn(over(colourOf(ink.on, palette), ground));
  return legibleOn({ ...colourOf(ink.like, palette), alpha: 1 }, ground, 4.5);
}
