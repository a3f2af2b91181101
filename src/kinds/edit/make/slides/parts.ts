import { posix } from "node:path";
import type { Package } from "../../../../formats/ooxml/package.ts";
import { type Element, type Markup, markupOf, parseXml, xml } from "../../../../formats/ooxml/xml.ts";
import { NAMESPACES } from "../../../../formats/pptx/markup.ts";

/** What a slide and its copy have in common. Everything else that a slide leads to is its own. */
const SHARED = /^(slide|slideLayout|slideMaster|notesMaster|image|media|video|audio|hdphoto|model3d)$/;
/** Remarks on a slide were not made of its copy. */
const NOT_COPIED = "comments";
const CHART = xml`xmlns:c="http://schemas.openxmlformats.org/drawingml/2006/chart"`;

/**
 * Copies a part with all that is its own, under the same relationship ids, and gives each one's new name.
 * `changed` are those whose parsed form is newer than their bytes.
 */
export function copyPart(file: Package, part: string, changed = new Set<string>(), names = new Map<string, string>()) {
  const { dir, name, ext } = posix.parse(part);
  const copy = file.unusedName(posix.join(dir, name.replace(/\d+$/, "")), ext.slice(1));
  names.set(part, copy);
  file.write(copy, changed.has(part) ? markupOf(file.xml(part)) : file.bytes(part), file.contentType(part));
  for (const relationship of file.relationships(part)) {
    const { kind, target, external } = relationship;
    if (kind === NOT_COPIED) continue;
    if (!external && !SHARED.test(kind) && file.has(target) && !names.has(target))
      copyPart(file, target, changed, names);
    file.relationships(copy).push({ ...relationship, target: (!external && names.get(target)) || target });
  }
  return names;
}

/** An element for the document of `near`, from markup with the usual prefixes a, c, p and r. */
export function elementFor(near: Element, markup: Markup): Element {
  const holder = parseXml(xml`<holder ${NAMESPACES} ${CHART}>${markup}</holder>`.source);
  return near.ownerDocument?.importNode(holder.firstChild as Element, true) as Element;
}

export function cloneOf(element: Element): Element {
  return element.cloneNode(true) as Element;
}

export function insertBeside(anchor: Element, side: "before" | "after", element: Element): void {
  anchor.parentNode?.insertBefore(element, side === "before" ? anchor : anchor.nextSibling);
}

export function replaceElement(old: Element, ...elements: Element[]): void {
  for (const element of elements) insertBeside(old, "before", element);
  old.parentNode?.removeChild(old);
}
