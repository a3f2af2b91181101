/** A line break is "\n", and a checkbox ☐ or ☑. */
export type Span = { type: "text"; text: string } & Marks;

export type Marks = {
  bold?: boolean;
  italic?: boolean;
  underlined?: boolean;
  highlighted?: boolean;
  code?: boolean;
  struck?: boolean;
  hidden?: boolean;
  raised?: boolean;
  lowered?: boolean;
  link?: string;
  /** The span is mathematics, and its text is how that was written. */
  maths?: Equation;
};

export type Equation = { tex: string; display: boolean };

/** Left to choose, LibreOffice takes ☑ from a font of coloured emoji, and then prints nothing. */
export const CHECKBOX_FONT = "DejaVu Sans";

const PLAIN = "0123456789+-−=()";
const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾";
const LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎";

/** A raised or lowered digit must not run into the figure before it: 10⁶, CO₂, 2^n. */
export function shifted({ text, raised, lowered }: Omit<Span, "type"> & Partial<Span>): string {
  if (!raised && !lowered) return text;
  const words = text.trim();
  const signs = raised ? RAISED : LOWERED;
  // Endings such as "th", and marks such as ® and †, read right as they are.
  if (!/\d/.test(words) && (lowered || /^(?:st|nd|rd|th|er|re|e|[ºªo]|\p{Lu}{2}|\P{L}*)$/u.test(words))) return text;
  if (/^[\d+\-−=(), [\]]+$/.test(words))
    return text.replace(/[\d+\-−=()]/g, (sign) => signs.charAt(PLAIN.indexOf(sign)));
  return text.replace(words, () => `${raised ? "^" : "_"}${words.length > 1 ? `(${words})` : words}`);
}
