import { child, children, type Element } from "../../../../formats/ooxml/xml.ts";
import { addElement } from "./elements.ts";

/** What follows `calcPr` in a workbook. */
const AFTER_SETTINGS =
  /^(oleSize|customWorkbookViews|pivotCaches|smartTagPr|smartTagTypes|webPublishing|fileRecoveryPr|webPublishObjects|extLst)$/;

export function recalculateOnLoad(root: Element): void {
  const next = children(root).find(({ localName }) => AFTER_SETTINGS.test(localName ?? ""));
  (child(root, "calcPr") ?? addElement(root, "calcPr", {}, next)).setAttribute("fullCalcOnLoad", "1");
}
