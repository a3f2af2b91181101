import { getFormatFromId } from "numfmt";
import type { Marks } from "../content/content.ts";
import type { Calendar, NumberFormat } from "../ooxml/display.ts";
import { numberFormat } from "../ooxml/number-format.ts";
import { attribute, child, children, type Element, numberAttribute } from "../ooxml/xml.ts";
import { isMarked, markOf } from "./strings.ts";

/** `format` is missing for General, and `marks` for a font that changes no meaning. */
export type Style = { code: string; format?: NumberFormat; marks?: Marks };

/** These built-in formats show the currency of the computer that opens the file, so the file does not say which. */
const LOCAL_CURRENCY = new Set([5, 6, 7, 8, 42, 44, 63, 64, 65, 66]);
const LAST_BUILT_IN = 81;

/** The styles that cells refer to by their place. */
export function stylesOf(root: Element | undefined, calendar: Calendar): Style[] {
  const codes = new Map(
    children(child(root, "numFmts"), "numFmt").map((entry) => [
      numberAttribute(entry, "numFmtId"),
      attribute(entry, "formatCode"),
    ]),
  );
  const fonts = children(child(root, "fonts"), "font").map(marksOf);
  const formats = new Map<string, NumberFormat>();
  return children(child(root, "cellXfs"), "xf").map((style) => {
    const id = numberAttribute(style, "numFmtId") ?? 0;
    const code = codes.get(id) ?? builtIn(id);
    if (!formats.has(code) && !/^general$/i.test(code)) formats.set(code, numberFormat(code, calendar));
    return { code, format: formats.get(code), marks: fonts[numberAttribute(style, "fontId") ?? 0] };
  });
}

/** The places of the conditional styles that change what a cell says, and not only its colours. */
export function tellingConditionalStyles(root: Element | undefined): Set<number> {
  const styles = children(child(root, "dxfs"), "dxf");
  const tells = (style: Element | undefined) =>
    !/^general$/i.test(attribute(child(style, "numFmt"), "formatCode") ?? "General") || marksOf(child(style, "font"));
  return new Set([...styles.keys()].filter((place) => tells(styles[place])));
}

function builtIn(id: number): string {
  if (!Number.isInteger(id) || id < 0 || id > LAST_BUILT_IN) return "General";
  return LOCAL_CURRENCY.has(id) ? getFormatFromId(id).replaceAll("$", "") : getFormatFromId(id);
}

function marksOf(font: Element | undefined): Marks | undefined {
  const marks: Marks = {};
  for (const property of children(font)) Object.assign(marks, markOf(property.localName, attribute(property, "val")));
  return isMarked(marks) ? marks : undefined;
}
