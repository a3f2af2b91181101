import { type Package, type Relationship, ROOT, referencesIn } from "../../ooxml/package.ts";
import { children, descendants, markupOf, remove } from "../../ooxml/xml.ts";
import { contentTypeOf } from "../../pptx/markup.ts";
import { mainPartOf } from "../../pptx/presentation.ts";

/* What belongs to a design is listed, and all else goes: a list of what to drop would miss the next kind of part. */
const DESIGN_PARTS = new Set(["slideMaster", "theme", "tableStyles", "font"]);
const DESIGN_ELEMENTS = new Set([
  "sldMasterIdLst",
  "sldSz",
  "notesSz",
  "embeddedFontLst",
  "kinsoku",
  "defaultTextStyle",
]);

/** Leaves only the design: no slides, notes, comments, sections, properties, thumbnail, macros or outside links. */
export function clearTemplate(template: Package): void {
  const main = mainPartOf(template);
  const root = template.xml(main);
  for (const element of children(root)) if (!DESIGN_ELEMENTS.has(element.localName ?? "")) remove(element);
  root.removeAttribute("firstSlideNum");
  template.write(main, markupOf(root), contentTypeOf("presentation.main"));
  template.unrelate(ROOT, ({ target }) => target !== main);
  template.unrelate(main, ({ kind }) => !DESIGN_PARTS.has(kind));
  for (const part of template.reachable()) {
    const isDead = ({ external, target }: Relationship) => !external && !template.has(target);
    dropRelationships(
      template,
      part,
      (one) => one.kind === "slide" || one.kind === "tags" || loadsFromOutside(one) || isDead(one),
    );
  }
  template.prune();
}

/** A linked picture, workbook or video, which a renderer would try to fetch. */
export function loadsFromOutside({ external, kind }: Relationship): boolean {
  return external && kind !== "hyperlink";
}

/** Drops relationships together with the markup that names them. */
export function dropRelationships(deck: Package, part: string, unwanted: (one: Relationship) => boolean): void {
  const ids = deck.relationships(part).flatMap((one) => (unwanted(one) ? one.id : []));
  if (ids.length === 0) return;
  deck.unrelate(part, unwanted);
  if (!part.endsWith(".xml")) return;
  const root = deck.xml(part);
  for (const { element, name } of referencesIn(root).filter(({ id }) => ids.includes(id))) {
    if (element.localName === "blip") element.removeAttribute(name);
    else remove(element);
  }
  for (const list of descendants(root, "custDataLst")) if (children(list).length === 0) remove(list);
  deck.write(part, markupOf(root));
}
