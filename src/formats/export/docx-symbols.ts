import { CHECKBOX_FONT } from "../../core/marks.ts";

const [GREEN, RED, AMBER] = ["1E7A4C", "B3261E", "D98E04"];
/** A sign that a font of text has, and its colour. */
const PLAIN: Record<string, [string, string]> = {
  "✅": ["✓", GREEN],
  "✔": ["✓", GREEN],
  "❌": ["✗", RED],
  "❎": ["✗", RED],
  "✖": ["✗", RED],
  "⚠": ["⚠", AMBER],
  "❗": ["!", RED],
  "❓": ["?", RED],
  "⭐": ["★", AMBER],
  "🟢": ["●", GREEN],
  "🟡": ["●", "E5C100"],
  "🟠": ["●", AMBER],
  "🔴": ["●", RED],
  "🔵": ["●", "2F6DB5"],
};
const EMOJI = new RegExp(`((?:${Object.keys(PLAIN).join("|")})\ufe0f?)`, "u");
const RUN = /<w:r>(<w:rPr>(?:(?!<\/w:rPr>).)*<\/w:rPr>)?<w:t(?: [^>]*)?>([^<]*)<\/w:t><\/w:r>/gs;
const WORD_2016 = 'xmlns:w16se="http://schemas.microsoft.com/office/word/2015/wordml/symex"';

/** Before 7.5, LibreOffice prints coloured emoji blank. It takes the plain sign here, and Word the author's own. */
export function withPlainSigns(part: string): string {
  if (!EMOJI.test(part)) return part;
  const runOf = (look: string, text: string) => `<w:r>${look}<w:t xml:space="preserve">${text}</w:t></w:r>`;
  return part.replace(RUN, (run, look = "", text: string) => {
    if (!EMOJI.test(text)) return run;
    const pieces = text.split(EMOJI).map((piece) => {
      const [sign, colour] = PLAIN[piece.replace("\ufe0f", "")] ?? [];
      if (!sign) return piece && runOf(look, piece);
      const font = ["ascii", "hAnsi", "eastAsia", "cs"].map((script) => `w:${script}="${CHECKBOX_FONT}"`).join(" ");
      const plain = runOf(`<w:rPr><w:rFonts ${font}/><w:b/><w:color w:val="${colour}"/></w:rPr>`, sign);
      return `<mc:AlternateContent ${WORD_2016}><mc:Choice Requires="w16se">${runOf(look, piece)}</mc:Choice><mc:Fallback>${plain}</mc:Fallback></mc:AlternateContent>`;
    });
    return pieces.join("");
  });
}
