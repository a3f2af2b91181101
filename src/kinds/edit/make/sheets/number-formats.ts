import { isValidFormat } from "numfmt";
import {
  attribute,
  child,
  children,
  descendants,
  type Element,
  markupOf,
  numberAttribute,
} from "../../../../formats/ooxml/xml.ts";
import { refusal } from "../refusal.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import { addCopy, addElement, removeEntry } from "./elements.ts";

const FIRST_OWN_FORMAT = 164;

/** The style that is like this one but for its number format. It is added if the workbook has none. */
export function styleWithFormat(workbook: EditedWorkbook, style: string, code: string): string {
  if (!code || !isValidFormat(code))
    throw refusal(`"${code}" is not a number format.`, 'Give one such as "#,##0.00" or "0.0%".');
  if (workbook.styleOf(style)?.code === code) return style;
  const [part] = workbook.related(workbook.main, "styles");
  const root = part ? workbook.xml(part) : undefined;
  const styles = children(child(root, "cellXfs"), "xf");
  const model = styles[Number(style)];
  if (!root || !model)
    throw refusal(
      "The workbook has no styles, so no cell can be given a format.",
      "Give the value as text or as a plain number.",
    );
  const added = addCopy(model, null);
  added.setAttribute("numFmtId", String(/^general$/i.test(code) ? 0 : formatIdOf(root, code)));
  added.setAttribute("applyNumberFormat", "1");
  const wanted = markupOf(added).source;
  const same = styles.findIndex(
    (other) => attribute(other, "numFmtId") === attribute(added, "numFmtId") && markupOf(other).source === wanted,
  );
  if (same >= 0) removeEntry(added);
  else workbook.forgetStyles();
  return String(same >= 0 ? same : styles.length);
}

function formatIdOf(root: Element, code: string): number {
  const list = child(root, "numFmts") ?? addElement(root, "numFmts", { count: 0 }, children(root)[0]);
  const known = children(list).find((format) => attribute(format, "formatCode") === code);
  const highest = descendants(root).reduce((most, one) => Math.max(most, numberAttribute(one, "numFmtId") ?? 0), 0);
  const id = numberAttribute(known, "numFmtId") ?? Math.max(highest + 1, FIRST_OWN_FORMAT);
  if (!known) addElement(list, "numFmt", { numFmtId: id, formatCode: code });
  return id;
}
