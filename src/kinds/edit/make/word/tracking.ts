import { isRemoved } from "../../../../formats/docx/markup.ts";
import { child, children, type Element, localAttribute, remove } from "../../../../formats/ooxml/xml.ts";
import { lettersIn } from "../../addresses/word/letters.ts";
import {
  copyOf,
  create,
  isNamed,
  lineageOf,
  markPropertiesOf,
  parentOf,
  prepend,
  put,
  textElement,
} from "./elements.ts";

/**
 * Until it is saved, a draft notes in these attributes which changes made or struck an element. What one change made
 * and another struck stays in the draft, so that its address and its words are still known.
 */
export const [MADE_BY, STRUCK_BY] = ["madeBy", "struckBy"];
const REVISIONS = ["ins", "del", "moveFrom", "moveTo"];
const STRUCK_NAMES = new Map([
  ["t", "delText"],
  ["instrText", "delInstrText"],
]);

/** Whose marks these are. `changes` is the change that makes them, with those that it rests on. */
export type Pen = { author: string; date: string; changes: string[] };

export function changesOf(element: Element, ...sorts: string[]): string[] {
  return lineageOf(element).flatMap((one) => sorts.flatMap((sort) => one.getAttribute(sort)?.split(" ") ?? []));
}

/** Whether anyone's tracked change removes this paragraph, row, table or note, or what holds it. */
export function isStruck(block: Element): boolean {
  return lineageOf(block).some(
    (one) =>
      one.hasAttribute(STRUCK_BY) ||
      isNamed(one, "del", "moveFrom") ||
      (isNamed(one, "tr", "tc") && isRemoved(child(one, `${one.localName}Pr`))),
  );
}

export function isRevisionBy(element: Element | undefined, author: string): boolean {
  return element !== undefined && localAttribute(element, "author") === author;
}

export function revision(near: Element, name: string, { author, date }: Omit<Pen, "changes">): Element {
  return create(near, name, { author, date });
}

export function signed(element: Element, sort: string, { changes }: Pen): Element {
  element.setAttribute(sort, changes.join(" "));
  return element;
}

export function insertionOf(near: Element, runs: Element[], pen: Pen): Element {
  const insertion = signed(revision(near, "ins", pen), MADE_BY, pen);
  for (const run of runs) insertion.appendChild(run);
  return insertion;
}

/** Marks the end of a paragraph, or a row. A deletion is listed behind an insertion. */
export function markBlock(block: Element, name: "ins" | "del", pen: Omit<Pen, "changes">): void {
  const mark = revision(block, name, pen);
  const properties = isNamed(block, "p") ? markPropertiesOf(block) : rowPropertiesOf(block);
  const inserted = child(properties, "ins");
  if (inserted) put(mark, "after", inserted);
  else if (isNamed(block, "p")) prepend(properties, mark);
  else properties.insertBefore(mark, child(properties, "trPrChange") ?? null);
}

function rowPropertiesOf(row: Element): Element {
  const first = children(row).find((one) => !isNamed(one, "tblPrEx"));
  return child(row, "trPr") ?? (row.insertBefore(create(row, "trPr"), first ?? null) as Element);
}

/** Marks one child of a run, or an equation, as deleted. Returns the deletion. */
export function strike(node: Element, pen: Pen): Element {
  const run = isolated(node);
  const name = STRUCK_NAMES.get(node.localName ?? "");
  if (name)
    run.replaceChild(textElement(run, name, name === "delText" ? lettersIn(node) : (node.textContent ?? "")), node);
  const previous = run.previousSibling as Element | null;
  const goesOn = previous && isNamed(previous, "del") && previous.getAttribute(STRUCK_BY) === pen.changes.join(" ");
  const deletion = goesOn ? previous : put(signed(revision(run, "del", pen), STRUCK_BY, pen), "before", run);
  deletion.appendChild(run);
  return deletion;
}

/** The run of this child, once its other children have runs of their own. */
export function isolated(node: Element): Element {
  const run = parentOf(node);
  if (!run || !isNamed(run, "r")) return node;
  for (const side of ["before", "after"] as const) splitOff(node, side);
  return run;
}

/** Puts an element beside a run, and outside any tracked change that the run is in. */
export function putOutside(element: Element, side: "before" | "after", neighbour: Element): void {
  const parent = parentOf(neighbour);
  if (parent && isNamed(parent, ...REVISIONS)) {
    splitOff(neighbour, side);
    putOutside(element, side, parent);
  } else put(element, side, neighbour);
}

/** Moves what stands on one side of an element to a twin of its parent. */
function splitOff(element: Element, side: "before" | "after"): void {
  const parent = parentOf(element) as Element;
  const siblings = children(parent).filter((one) => !isNamed(one, "rPr"));
  const at = siblings.indexOf(element);
  const moved = side === "before" ? siblings.slice(0, at) : siblings.slice(at + 1);
  if (moved.length === 0) return;
  const twin = put(copyOf(parent, { deep: false }), side, parent);
  for (const one of [...children(parent, "rPr").map((properties) => copyOf(properties)), ...moved])
    twin.appendChild(one);
}

/** Word tracks the deletion of a content control by a range around each of its two tags. */
export function strikeControl(control: Element, pen: Pen): void {
  const content = child(control, "sdtContent");
  if (!content) return;
  const [start, end] = [
    () => revision(control, "customXmlDelRangeStart", pen),
    () => create(control, "customXmlDelRangeEnd"),
  ];
  put(start(), "before", control);
  prepend(content, end());
  content.appendChild(start());
  put(end(), "after", control);
}

export function unmarkParagraph(paragraph: Element, author: string): void {
  for (const mark of children(child(paragraph, "pPr", "rPr")))
    if (isNamed(mark, "ins", "del") && isRevisionBy(mark, author)) remove(mark);
}
