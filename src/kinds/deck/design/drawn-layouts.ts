import type { Colour } from "../../../formats/ooxml/colour.ts";
import { type Package, referencesIn } from "../../../formats/ooxml/package.ts";
import {
  child,
  children,
  descendants,
  type Element,
  flagAttribute,
  type Markup,
  markupOf,
  numberAttribute,
  parseXml,
  remove,
  xml,
} from "../../../formats/ooxml/xml.ts";
import { coveredBy } from "../../../formats/pptx/geometry.ts";
import { contentTypeOf, NAMESPACES } from "../../../formats/pptx/markup.ts";
import { mainPartOf } from "../../../formats/pptx/presentation.ts";
import {
  decorationsOf,
  isFurniture,
  isTitle,
  masterOf,
  mastersOf,
  type Sheet,
  sheetOf,
} from "../../../formats/pptx/sheet.ts";
import { contentSlots, coverSlots } from "./drawn-slots.ts";
import { type LayoutPlan, layoutMarkup, type SlotPlan } from "./layout-markup.ts";
import { contentOrnaments, coverOrnaments, type Ornament } from "./ornaments.ts";

/*
 * Many templates have plain layouts and draw their design on the sample slides. That design is lifted into layouts
 * of its own, so that everything after this treats all templates alike, and a slide added by hand gets it too.
 */

/** The part of a new cover layout, or undefined when the template's own is as good. */
export function liftCover(sample: Sheet, hasOwn: boolean): string | undefined {
  const ornaments = coverOrnaments(sample);
  if (hasOwn && !drawsDesign(sample, ornaments, backgroundOf(sample))) return undefined;
  const slots = sample.shapes.some(isTitle) ? [] : coverSlots(sample, ornaments);
  // A rule that parted two old lines would now strike through the new ones.
  const clear = ornaments.filter(
    (ornament) => !slots.some(({ box }) => coveredBy(ornament.box, box) > 0.5 && coveredBy(box, ornament.box) < 0.5),
  );
  return addLayout(
    sample,
    { name: "Cover from sample", type: "title" },
    { ornaments: clear, slots, background: backgroundOf(sample) },
  );
}

/** As `liftCover`, from what the content slides share. `own` is the template's best layout for content. */
export function liftContent(samples: Sheet[], own: Sheet | undefined, accent: Colour | undefined): string | undefined {
  const [best] = samples
    .slice(0, 12)
    .map((sample, _, compared) => {
      const signature = (sheet: Sheet) => backgroundSignature(sheet) === backgroundSignature(sample);
      const usual = compared.filter(signature).length * 2 > compared.length;
      return {
        sample,
        ornaments: contentOrnaments(sample, compared),
        background: usual ? backgroundOf(sample) : undefined,
      };
    })
    .toSorted(
      (a, b) =>
        Number(Boolean(b.background)) - Number(Boolean(a.background)) || b.ornaments.length - a.ornaments.length,
    );
  if (!best || (own && !drawsDesign(best.sample, best.ornaments, best.background))) return undefined;
  const { sample, ornaments, background } = best;
  const base = own && sample.shapes.some(isTitle) ? own : undefined;
  const slots = base ? [] : contentSlots(sample, ornaments, accent);
  return addLayout(sample, { name: "Content from sample", type: "obj" }, { ornaments, slots, background }, base);
}

function drawsDesign(sample: Sheet, ornaments: Ornament[], background: Element | undefined): boolean {
  const ignoresLayout = !sample.shapes.some((shape) => shape.placeholder && !isFurniture(shape));
  const plainLayout = sample.parent !== undefined && decorationsOf(sample.parent).length === 0;
  return ornaments.length > 0 || background !== undefined || (ignoresLayout && plainLayout && sample.shapes.length > 0);
}

function backgroundOf({ root }: Sheet): Element | undefined {
  const background = child(root, "cSld", "bg");
  return root.localName !== "sld" || child(background, "bgPr", "noFill") ? undefined : background;
}

function backgroundSignature(sheet: Sheet): string {
  const background = backgroundOf(sheet);
  if (!background) return "";
  return (
    `${referencesIn(background).map(({ id }) => sheet.deck.target(sheet.part, id))}` || markupOf(background).source
  );
}

type Lifted = { ornaments: Ornament[]; slots: SlotPlan[]; background: Element | undefined };

function addLayout(
  sample: Sheet,
  about: Pick<LayoutPlan, "name" | "type">,
  lifted: Lifted,
  base = sample.parent,
): string {
  const { deck } = sample;
  const part = deck.unusedName("ppt/slideLayouts/slideLayout");
  const master = masterOf(sample).part;
  deck.relate(part, "slideMaster", master);
  const inherited = base?.root.localName === "sldLayout" ? base : undefined;
  const kept = (inherited?.shapes ?? []).filter(
    (shape) => !shape.placeholder || isFurniture(shape) || lifted.slots.length === 0,
  );
  const copies = (placeholders: boolean) =>
    [
      ...new Set(kept.filter((shape) => Boolean(shape.placeholder) === placeholders).map(({ outermost }) => outermost)),
    ].map((element) => copy(element, inherited ?? sample, part));
  const ownBackground = child(inherited?.root, "cSld", "bg");
  const background = lifted.background
    ? copy(lifted.background, sample, part)
    : ownBackground && inherited && copy(ownBackground, inherited, part);
  const showsMaster = [sample, inherited].every((sheet) => flagAttribute(sheet?.root, "showMasterSp") !== false);
  const shapes = [...copies(false), ...copyOrnaments(lifted.ornaments, sample, part), ...copies(true)];
  const root = parseXml(layoutMarkup({ ...about, background, showsMaster, shapes, slots: lifted.slots }).source);
  for (const [index, properties] of descendants(root, "cNvPr").entries()) properties.setAttribute("id", `${index + 1}`);
  deck.write(part, markupOf(root), contentTypeOf("slideLayout"));
  listLayout(deck, master, part);
  return part;
}

/** A group is copied with its transform, and without its members that are not ornaments. */
function copyOrnaments(ornaments: Ornament[], sample: Sheet, part: string): Markup[] {
  const kept = ornaments.flatMap(({ shapes }) => shapes);
  return [...new Set(kept.map(({ outermost }) => outermost))].map((outermost) =>
    copy(outermost, sample, part, (original) => {
      const isShape = /^(sp|pic|cxnSp|graphicFrame|grpSp|AlternateContent)$/.test(original.localName ?? "");
      return isShape && !kept.some(({ element }) => original.contains(element));
    }),
  );
}

function copy(element: Element, from: Sheet, to: string, unwanted = (_original: Element) => false): Markup {
  const clone = parseXml(markupOf(element).source);
  const originals = descendants(element);
  for (const [index, node] of descendants(clone).entries()) {
    const original = originals[index];
    if (
      /^(hlinkClick|hlinkHover|custDataLst|stCxn|endCxn)$/.test(node.localName ?? "") ||
      (original && unwanted(original))
    )
      remove(node);
    for (const description of ["descr", "title"]) node.removeAttribute(description);
  }
  for (const { element: holder, name, id } of referencesIn(clone)) {
    const relationship = from.deck.relationships(from.part).find((one) => one.id === id);
    if (relationship && !relationship.external)
      holder.setAttribute(name, from.deck.relate(to, relationship.type, relationship.target));
    else holder.removeAttribute(name);
  }
  return markupOf(clone);
}

/** Masters and layouts draw their ids from one sequence. */
function listLayout(deck: Package, master: string, layout: string): void {
  const lists = [
    child(deck.xml(mainPartOf(deck)), "sldMasterIdLst"),
    ...mastersOf(deck).map(({ root }) => child(root, "sldLayoutIdLst")),
  ];
  const id =
    Math.max(2 ** 31, ...lists.flatMap((list) => children(list).map((entry) => numberAttribute(entry, "id") ?? 0))) + 1;
  const { root } = sheetOf(deck, master);
  const entry = xml`<p:sldLayoutId ${NAMESPACES} id="${id}" r:id="${deck.relate(master, "slideLayout", layout)}"/>`;
  child(root, "sldLayoutIdLst")?.appendChild(parseXml(entry.source));
  deck.write(master, markupOf(root));
}
