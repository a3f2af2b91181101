import type { Colour } from "../../../core/colour.ts";
import { coveredBy } from "../../../core/geometry.ts";
import { type Package, referencesIn } from "../../ooxml/package.ts";
import {
  child,
  children,
  descendants,
  type Element,
  flagAttribute,
  Markup,
  markupOf,
  numberAttribute,
  parseXml,
  remove,
  xml,
} from "../../ooxml/xml.ts";
import { contentTypeOf, NAMESPACES } from "../../pptx/markup.ts";
import { mainPartOf } from "../../pptx/presentation.ts";
import {
  decorationsOf,
  isFurniture,
  isTitle,
  masterOf,
  mastersOf,
  type Shape,
  type Sheet,
  sheetOf,
} from "../../pptx/sheet.ts";
import { bestOf } from "./choose-layouts.ts";
import { contentSlots, coverSlots } from "./drawn-slots.ts";
import { type LayoutPlan, layoutMarkup } from "./layout-markup.ts";
import { contentOrnaments, coverOrnaments, type Ornament } from "./ornaments.ts";
import { uprightSlots } from "./upright-title.ts";

/*
 * Many templates have plain layouts and draw their design on the sample slides. That design is lifted into layouts
 * of its own, so that everything after this treats all templates alike, and a slide added by hand gets it too.
 */

type Drawn = { sample: Sheet; ornaments: Ornament[]; background: Element | undefined };
/** What a lifted layout was made of: a layout of the template's own, and what a slide drew on it. */
export type Lifted = Drawn & { base: Sheet };
type Target = Pick<Sheet, "deck" | "part">;

const MOST_COMPARED = 12;
const THICKEST_RULE = 8;
/** Links, tags and alternatives, which belong to the old slide. */
const NEVER_COPIED = /^(hlinkClick|hlinkHover|custDataLst|stCxn|endCxn|AlternateContent)$/;

const origins = new WeakMap<Element, Lifted>();

/** Undefined for a layout that the template had. */
export function originOf(layout: Sheet): Lifted | undefined {
  return origins.get(layout.root);
}

/** The part of a new cover layout, or undefined when the template's own is as good. */
export function liftCover(sample: Sheet, hasOwn: boolean): string | undefined {
  const drawn = { sample, ornaments: coverOrnaments(sample), background: backgroundOf(sample) };
  if (hasOwn && !drawsDesign(drawn)) return undefined;
  const artwork = drawn.ornaments.filter(({ box }) => Math.min(box.width, box.height) > THICKEST_RULE);
  const slots = hasOwn && followsLayout(drawn) ? [] : coverSlots(sample, artwork);
  // A rule that parted two old lines would now strike through the new ones.
  const ornaments = drawn.ornaments.filter(
    (one) => artwork.includes(one) || !slots.some(({ box }) => coveredBy(one.box, box) > 0.5),
  );
  return addLayout({ ...drawn, ornaments }, { name: "Cover from sample", type: "title", slots });
}

/** As `liftCover`, from what the content slides share. `own` is the template's best layout for content. */
export function liftContent(drawn: Drawn, own: Sheet | undefined, accent: Colour): string | undefined {
  if (own && !drawsDesign(drawn)) return undefined;
  const about = { name: "Content from sample", type: "obj" } as const;
  if (own && followsLayout(drawn)) return addLayout(drawn, { ...about, slots: [] }, own);
  return addLayout(drawn, { ...about, slots: contentSlots(drawn.sample, drawn.ornaments, accent) });
}

/** The part of a copy of `layout` whose title runs across, or undefined when it needs none. */
export function liftUpright(layout: Sheet): string | undefined {
  const slots = uprightSlots(layout);
  const drawn = { sample: layout, ornaments: [], background: undefined };
  return slots && addLayout(drawn, { name: "Title across", type: "obj", slots }, layout);
}

/** What the content slides have in common, on the one that shows most of it. */
export function sharedDesignOf(slides: Sheet[]): Drawn | undefined {
  const samples = slides.slice(0, MOST_COMPARED);
  const backgrounds = samples.map(backgroundSignature);
  const candidates = samples.map((sample, index) => {
    const isUsual = backgrounds.filter((other) => other === backgrounds[index]).length * 2 > samples.length;
    return {
      sample,
      ornaments: contentOrnaments(sample, samples),
      background: isUsual ? backgroundOf(sample) : undefined,
    };
  });
  return bestOf(candidates, ({ background, ornaments }) => (background ? 1000 : 0) + ornaments.length);
}

/** Whether the layout's placeholders still suit: the sample's title lies where they put it, on the same ground. */
function followsLayout({ sample, background }: Drawn): boolean {
  const title = sample.shapes.find(isTitle)?.element;
  return (
    title !== undefined && !background && !child(title, "spPr", "xfrm") && descendants(title, "solidFill").length === 0
  );
}

function drawsDesign({ sample, ornaments, background }: Drawn): boolean {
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

/** A copy of the layout `base` with the sample's design on top. New `slots` take the place of its own. */
function addLayout(
  drawn: Drawn,
  plan: Pick<LayoutPlan, "name" | "type" | "slots">,
  base = drawn.sample.parent ?? drawn.sample,
): string {
  const { sample } = drawn;
  const { deck } = sample;
  const part = deck.unusedName("ppt/slideLayouts/slideLayout");
  const target = { deck, part };
  const master = masterOf(sample).part;
  deck.relate(part, "slideMaster", master);
  const copies = (shapes: Shape[]) =>
    [...new Set(shapes.map(({ outermost }) => outermost))].map((element) => copyDrawn(element, base, target));
  const shapes = [
    ...copies(base.shapes.filter(({ placeholder }) => !placeholder)),
    ...copyOrnaments(drawn, target),
    ...copies(base.shapes.filter((shape) => shape.placeholder && (isFurniture(shape) || plan.slots.length === 0))),
  ];
  const inherited = child(base.root, "cSld", "bg");
  const background = drawn.background
    ? copyDrawn(drawn.background, sample, target)
    : inherited && copyDrawn(inherited, base, target);
  const showsMaster = [sample, base].every(({ root }) => flagAttribute(root, "showMasterSp") !== false);
  const { source } = layoutMarkup({ ...plan, background, showsMaster, shapes });
  // The shapes come from two parts, each with its own ids.
  let id = 0;
  deck.write(
    part,
    new Markup(source.replace(/(<\w+:cNvPr\b[^>]*? id=")\d+/g, (_, start) => start + ++id)),
    contentTypeOf("slideLayout"),
  );
  listLayout(deck, master, part);
  origins.set(deck.xml(part), { ...drawn, base });
  return part;
}

/** A group is copied with its transform, and without its members that are not ornaments. */
export function copyOrnaments({ ornaments, sample }: Drawn, to: Target): Markup[] {
  const kept = new Set(ornaments.flatMap(({ shapes }) => shapes));
  const others = new Set(sample.shapes.flatMap((shape) => (kept.has(shape) ? [] : shape.element)));
  return [...new Set([...kept].map(({ outermost }) => outermost))].map((group) => copyDrawn(group, sample, to, others));
}

/** A shape or background for another sheet, with its pictures. */
export function copyDrawn(element: Element, from: Sheet, to: Target, without = new Set<Element>()): Markup {
  const clone = element.cloneNode(true) as Element;
  const originals = descendants(element);
  for (const [index, node] of descendants(clone).entries()) {
    const original = originals[index];
    if (NEVER_COPIED.test(node.localName ?? "") || (original && without.has(original))) remove(node);
    if (node.localName === "cNvPr") for (const name of ["descr", "title"]) node.removeAttribute(name);
  }
  for (const { element: holder, name, id } of referencesIn(clone)) {
    const link = from.deck.relationships(from.part).find((one) => one.id === id && !one.external);
    if (link) holder.setAttribute(name, to.deck.relate(to.part, link.type, link.target));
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
