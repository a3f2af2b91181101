import { openPackage } from "../ooxml/open-package.ts";
import { type Package, ROOT } from "../ooxml/package.ts";
import { lettersOf } from "../ooxml/symbol-fonts.ts";
import { attribute, child, children, descendants, type Element, localAttribute } from "../ooxml/xml.ts";
import { slidePartsOf } from "../pptx/presentation.ts";
import { JOINT, type Witness } from "./own-text.ts";

/** A copy for older programs, and what a tracked change has taken away. */
const NOT_TEXT = new Set(["Fallback", "del", "moveFrom"]);
/** Paragraphs, breaks and marks, and the parts of an equation or a ruby. */
const BREAKS =
  /^(?:p|br|cr|p?tab|noBreakHyphen|\w+Reference|commentRangeEnd|oMath|e|num|den|sub|sup|deg|lim|fName|rt)$/;
const MARKS = ["strike", "dstrike", "vanish", "vertAlign", "baseline"];

export const wordText: Witness = async (name, bytes) => {
  const file = openPackage(bytes, name);
  const [main = ""] = file.related(ROOT, "officeDocument");
  const parts = [main, ...related(file, main, "footnotes", "endnotes", "comments", "diagramData")];
  return { stretches: parts.map((part) => ({ text: textOf(file.xml(part)) })) };
};

export const deckText: Witness = async (name, bytes) => {
  const file = openPackage(bytes, name);
  return {
    stretches: slidePartsOf(file).flatMap((slide, index) =>
      [slide, ...related(file, slide, "notesSlide", "diagramData")].map((part) => ({
        locator: `slide=${index + 1}`,
        text: textOf(file.xml(part)),
      })),
    ),
  };
};

function related(file: Package, part: string, ...kinds: string[]): string[] {
  return kinds.flatMap((kind) => file.related(part, kind)).filter((each) => file.has(each));
}

/** Every `t`, wherever it stands. Numbers never run on from plain text into struck or raised text. */
function textOf(root: Element): string {
  const pieces: string[] = [];
  let [last, lastLook, lastMarks] = ["", "", ""];
  const add = (text: string, look: string, marks: string) => {
    if (marks !== lastMarks && /\d[.,]?$/.test(last) && /^[.,]?\d/.test(text)) pieces.push(" ");
    else if (marks !== lastMarks || look !== lastLook) pieces.push(JOINT);
    pieces.push(text);
    [last, lastLook, lastMarks] = [text, look, marks];
  };
  const visit = (element: Element) => {
    const name = element.localName ?? "";
    if (NOT_TEXT.has(name) || isFurniture(element)) return;
    if (name === "t" && children(element).length === 0) {
      const look = child(element.parentNode as Element, "rPr");
      const font = localAttribute(child(look, "rFonts"), "ascii") ?? attribute(child(look, "latin"), "typeface");
      return add(lettersOf(element.textContent ?? "", font), lookOf(look), marksOf(look));
    }
    if (/^sym(?:Ex)?$/.test(name)) return void pieces.push(JOINT, symbolIn(element), JOINT);
    const gap = BREAKS.test(name) ? " " : "";
    pieces.push(gap);
    for (const inner of children(element)) visit(inner);
    pieces.push(gap);
  };
  visit(root);
  return pieces.join("");
}

function symbolIn(symbol: Element): string {
  const code = Number.parseInt(localAttribute(symbol, "char") ?? "", 16);
  return lettersOf(String.fromCharCode(code), localAttribute(symbol, "font"));
}

function marksOf(look: Element | undefined): string {
  const values = MARKS.map(
    (mark) => attribute(look, mark) ?? (child(look, mark) && (settingOf(child(look, mark)) ?? "on")),
  );
  return values.map((value) => (/^(?:0|false|off|baseline|noStrike)$/.test(value ?? "0") ? "" : value)).join();
}

/** A style, a shift of position, a colour or a size may mark a run too. */
function lookOf(look: Element | undefined): string {
  const settings = ["rStyle", "position", "color", "sz", "highlight"].map((name) => settingOf(child(look, name)));
  return [...settings, attribute(look, "sz"), settingOf(children(child(look, "solidFill"))[0])].join();
}

/** Contents lists, slide numbers, the heads of notes pages, and a form's prompts are left out on purpose. */
function isFurniture(element: Element): boolean {
  switch (element.localName) {
    case "p":
      return /^(?:toc|contents|verzeichnis) ?\d/i.test(settingOf(child(element, "pPr", "pStyle")) ?? "");
    case "sdt":
      return child(element, "sdtPr", "showingPlcHdr") !== undefined;
    case "deg":
      // The sign of the root shows it.
      return /^[234]$/.test(element.textContent?.trim() ?? "");
    case "phant":
      return /^(?:0|off|false)$/.test(settingOf(child(element, "phantPr", "show")) ?? "");
    case "fld":
      return attribute(element, "type") === "slidenum";
    case "sp":
      return /^(?:sldNum|hdr|ftr|dt)$/.test(attribute(descendants(children(element)[0], "ph")[0], "type") ?? "");
    default:
      return false;
  }
}

const settingOf = (element: Element | undefined) => localAttribute(element, "val");
