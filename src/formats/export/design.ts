import { colourOfHex, hexOf, legibleOn, over } from "../../core/colour.ts";
import type { Tone } from "../../core/markdown/label-words.ts";
import type { Stationery } from "./stationery.ts";

/** The colours, in hex without "#", and the type of a document. A font that is not named is the format's own. */
export type Design = {
  /** Dark enough for text. */
  accent: string;
  /** A ground for text. */
  wash: string;
  /** As they were given, for charts and the cover. Empty where none were. */
  accents: string[];
  fonts: { heading?: string; body?: string };
  /** Of the body's text in Word, in points. */
  size?: number;
};

const [ACCENT, WASH] = ["1F4E86", "F3F5F8"];
const WHITE = colourOfHex("FFFFFF");
const TEXT_CONTRAST = 4.5;
const WASH_STRENGTH = 0.07;
const SIGNAL_COLOURS: Partial<Record<Tone, string>> = { tip: "1E7A4C", warning: "A86400", caution: "B3261E" };

export function designOf({ accents: given = [], fonts = {} }: Pick<Stationery, "accents" | "fonts"> = {}): Design {
  const accents = given.flatMap((hex) => /^#?([\da-f]{6})$/i.exec(hex)?.[1]?.toUpperCase() ?? []);
  const [main] = accents;
  if (!main) return { accent: ACCENT, wash: WASH, accents, fonts };
  return { accent: hexOf(legibleOn(colourOfHex(main), WHITE, TEXT_CONTRAST)), wash: tintOf(main), accents, fonts };
}

/** A warning looks like one in any design. */
export function coloursOfCallout(tone: Tone, { accent, wash }: Design): { bar: string; ground: string } {
  const signal = SIGNAL_COLOURS[tone];
  return signal ? { bar: signal, ground: tintOf(signal) } : { bar: accent, ground: wash };
}

function tintOf(hex: string): string {
  return hexOf(over(colourOfHex(hex), WHITE, WASH_STRENGTH));
}
