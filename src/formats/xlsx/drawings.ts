import { plural } from "../../core/words.ts";
import { columnLetters } from "../column-letters.ts";
import { type Block, paragraphOf } from "../content/content.ts";
import { paragraphsOfBody } from "../ooxml/drawing-text.ts";
import { type Graphics, graphicsIn } from "../ooxml/graphics.ts";
import type { Package } from "../ooxml/package.ts";
import { attribute, child, children, descendants, type Element, flagAttribute, parseXml } from "../ooxml/xml.ts";

const TICKED = new Set(["Checkbox", "Radio"]);

/** What floats over a sheet: charts, text boxes, pictures and checkboxes. */
export function drawingsOf(file: Package, sheet: string): Graphics {
  const partsOf = (kind: string) => file.related(sheet, kind).filter((part) => file.has(part));
  const drawn = partsOf("drawing").map((part) => {
    const root = file.xml(part);
    const { blocks, notes } = graphicsIn(file, part, root);
    const pictures = shown(root, "pic").map((picture) => attribute(descendants(picture, "cNvPr")[0], "descr") ?? "");
    const boxes = shown(root, "sp").map(
      (shape): Block => ({ type: "aside", role: "text box", blocks: paragraphsOfBody(child(shape, "txBody")) }),
    );
    const described = pictures.map((alt): Block => ({ type: "paragraph", inlines: [{ type: "picture", alt }] }));
    const leftOut = pictures.length > 0 ? [`What is shown in ${plural(pictures.length, "picture")} was left out.`] : [];
    return { blocks: [...boxes, ...blocks, ...described], notes: [...notes, ...leftOut] };
  });
  const all = [...drawn, ...partsOf("vmlDrawing").map((part) => controlsIn(file.bytes(part)))];
  return { blocks: all.flatMap(({ blocks }) => blocks), notes: all.flatMap(({ notes }) => notes) };
}

/** A fallback only says that an older program cannot show something, and a control's shape is hidden behind it. */
function shown(parent: Element, name: string): Element[] {
  return children(parent).flatMap((element) => {
    if (element.localName === "Fallback") return [];
    if (element.localName !== name) return shown(element, name);
    return flagAttribute(descendants(element, "cNvPr")[0], "hidden") ? [] : [element];
  });
}

/** Form controls are kept in VML, which Excel writes with the unclosed breaks of HTML. */
function controlsIn(bytes: Uint8Array): Graphics {
  const text = new TextDecoder().decode(bytes);
  if (!/ObjectType=["'](?!Note|Pict)/.test(text)) return { blocks: [], notes: [] };
  const leftOut = "Form controls, such as buttons and drop-down lists, were left out.";
  let root: Element;
  try {
    root = parseXml(text.replace(/^\s*<\?xml[^>]*\?>|<!\[[^\]]*\]>/g, "").replace(/<br\s*>|&nbsp;/g, " "));
  } catch {
    return { blocks: [], notes: [leftOut] };
  }
  const kindOf = (shape: Element) => attribute(child(shape, "ClientData"), "ObjectType") ?? "Note";
  const controls = descendants(root, "shape").filter((shape) => !["Note", "Pict"].includes(kindOf(shape)));
  const boxes = controls.filter((shape) => TICKED.has(kindOf(shape)));
  return { blocks: boxes.map(checkboxOf), notes: controls.length > boxes.length ? [leftOut] : [] };
}

function checkboxOf(shape: Element): Block {
  const textAt = (...path: string[]) =>
    child(shape, ...path)
      ?.textContent?.replace(/\s+/g, " ")
      .trim() ?? "";
  const [column = 0, , row = 0] = textAt("ClientData", "Anchor")
    .split(",")
    .map((place) => Math.abs(Number.parseInt(place, 10)) || 0);
  const box = textAt("ClientData", "Checked") === "1" ? "☑" : "☐";
  return paragraphOf(`${box} ${textAt("textbox")} (at ${columnLetters(column)}${row + 1})`.replace("  ", " "));
}
