import { type Block, paragraphOf } from "../content/content.ts";
import { child, children, type Element } from "../ooxml/xml.ts";
import { unescaped } from "./strings.ts";

/** A font, a colour, a size, or a code of one letter. */
const CODE = /&(?:"[^"]*"|K[0-9A-F]{2}[0-9A-F+-][0-9A-F]{3}|\d{1,3}|P[+-]\d+|.)/gi;
/** What is filled in when the sheet is printed: its page, the count of pages, the date, the time and names. */
const FIELD = /^&[PNDTAFZG]/i;
const FILLED_IN = "\ufffc";

/** A sheet's page headers and footers, each once. A section that only numbers or names the page says nothing. */
export function marginsOf(outline: Element): Block[] {
  const all = children(child(outline, "headerFooter"));
  return (["header", "footer"] as const).flatMap((side): Block[] => {
    const codes = all.filter(({ localName }) => localName?.toLowerCase().endsWith(side));
    const sections = new Set(codes.flatMap(({ textContent }) => sectionsOf(unescaped(textContent ?? ""))));
    return sections.size > 0
      ? [{ type: "aside", role: `page ${side}`, blocks: [paragraphOf([...sections].join("; "))] }]
      : [];
  });
}

function sectionsOf(codes: string): string[] {
  const plain = codes.replace(CODE, (code) => {
    if (/^&[LCR]$/i.test(code)) return "\f";
    return code === "&&" ? "&" : FIELD.test(code) ? FILLED_IN : "";
  });
  return plain
    .split("\f")
    .filter((section) => !section.includes(FILLED_IN) || section.replace(/\P{L}/gu, "").length > "Seite von".length)
    .map((section) => section.replaceAll(FILLED_IN, "…").replace(/\s+/g, " ").trim())
    .filter(Boolean);
}
