import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { z } from "zod";
import type { Colour } from "../../../core/colour.ts";
import { type Box, columnsOf } from "../../../core/geometry.ts";
import { fillMarkup } from "../../ooxml/colour.ts";
import { Package, ROOT } from "../../ooxml/package.ts";
import { type Markup, xml } from "../../ooxml/xml.ts";
import type { Picture } from "../../picture.ts";
import { contentTypeOf, levelMarkup, NAMESPACES, positionMarkup, shapeMarkup, treeMarkup } from "../../pptx/markup.ts";
import {
  bulletLevels,
  FIRST_SLOT_ID,
  type LayoutPlan,
  layoutMarkup,
  plainStyle,
  type SlotPlan,
  slotMarkup,
} from "./layout-markup.ts";
import { colourMapMarkup, themeMarkup } from "./theme-part.ts";

const BoxSchema = z
  .tuple([z.number(), z.number(), z.number(), z.number()])
  .transform(([x, y, width, height]) => ({ x, y, width, height }));
/** Only the name of a theme colour is written, so its value is not needed here. */
export const themeColour = (scheme: string): Colour => ({ rgb: [0, 0, 0], alpha: 1, scheme });
const ColourSchema = z.string().transform(themeColour);
const TextSchema = z.strictObject({
  box: BoxSchema,
  size: z.number(),
  colour: ColourSchema,
  bold: z.boolean().default(false),
  anchor: z.enum(["t", "ctr", "b"]).default("t"),
  align: z.enum(["l", "ctr", "r"]).default("l"),
});
const PageSchema = z.strictObject({
  background: ColourSchema,
  shapes: z.array(
    z.strictObject({
      box: BoxSchema,
      fill: ColourSchema,
      alpha: z.number().default(1),
      outline: z.string().optional(),
    }),
  ),
  title: TextSchema,
  text: TextSchema,
});
const DefinitionSchema = z.strictObject({
  name: z.string(),
  dark: z.boolean().default(false),
  colours: z.record(z.string(), z.string()),
  fonts: z.strictObject({ heading: z.string(), body: z.string() }),
  cover: PageSchema,
  section: PageSchema,
  content: PageSchema.extend({ footer: TextSchema, number: TextSchema }),
});
type Logo = { box: Box; picture: Picture; description: string };
export type Page = z.infer<typeof PageSchema> & { logo?: Logo };
export type Definition = z.infer<typeof DefinitionSchema> & Record<"cover" | "section" | "content", Page>;

const MAIN = "ppt/presentation.xml";
const MASTER = "ppt/slideMasters/slideMaster1.xml";
const THEME = "ppt/theme/theme1.xml";
const FIRST_MASTER_ID = 2 ** 31;

export function themeFile(name: string): URL {
  return new URL(`../../../../templates/themes/${name}`, import.meta.url);
}

/** A built-in theme as an ordinary template, which is then read like a user's. */
export async function themeTemplate(id: string): Promise<Package> {
  return templateOf(await readDefinition(id));
}

export async function readDefinition(id: string): Promise<Definition> {
  return DefinitionSchema.parse(parse(await readFile(themeFile(`${id}.yaml`), "utf8")));
}

export function templateOf(definition: Definition): Package {
  const template = new Package(`the ${definition.name} theme`);
  const layouts = layoutPlans(definition).map((plan, index) => {
    const part = `ppt/slideLayouts/slideLayout${index + 1}.xml`;
    const logo = plan.type === "title" ? logoMarkup(template, part, definition.cover.logo) : [];
    template.write(part, layoutMarkup({ ...plan, shapes: [...plan.shapes, ...logo] }), contentTypeOf("slideLayout"));
    template.relate(part, "slideMaster", MASTER);
    return xml`<p:sldLayoutId id="${FIRST_MASTER_ID + index + 1}" r:id="${template.relate(MASTER, "slideLayout", part)}"/>`;
  });
  const logo = logoMarkup(template, MASTER, definition.content.logo);
  template.write(MASTER, masterMarkup(definition, layouts, logo), contentTypeOf("slideMaster"));
  template.write(THEME, themeMarkup(definition.name, definition.colours, definition.fonts), contentTypeOf("theme"));
  template.relate(MASTER, "theme", THEME);
  const presentation = xml`<p:presentation ${NAMESPACES}>
    <p:sldMasterIdLst><p:sldMasterId id="${FIRST_MASTER_ID}" r:id="${template.relate(MAIN, "slideMaster", MASTER)}"/></p:sldMasterIdLst>
    <p:sldSz cx="12192000" cy="6858000"/><p:notesSz cx="6858000" cy="9144000"/>
  </p:presentation>`;
  template.write(MAIN, presentation, contentTypeOf("presentation.main"));
  template.relate(MAIN, "theme", THEME);
  template.relate(ROOT, "officeDocument", MAIN);
  return template;
}

function slot(name: string, type: string, index: string | undefined, text: Page["title"]): SlotPlan {
  const { box, anchor, size, colour, bold, align } = text;
  const heading = index === undefined;
  const style = {
    ...plainStyle(heading ? "heading" : "body", size, colour),
    bold,
    align,
    lineSpacing: heading ? 0.92 : 1,
  };
  return { name, placeholder: { type, index }, box, anchor, levels: [style] };
}

function contentSlots({ content }: Definition): Record<"title" | "body" | "footer" | "number", SlotPlan> {
  const body = slot("Content", "body", "1", content.text);
  return {
    title: slot("Title", "title", undefined, content.title),
    body: { ...body, levels: body.levels.flatMap((style) => bulletLevels(style, themeColour("accent1"))) },
    footer: slot("Footer", "ftr", "11", content.footer),
    number: slot("Slide number", "sldNum", "12", content.number),
  };
}

function paint({ background, shapes }: Page): Pick<LayoutPlan, "background" | "shapes"> {
  return {
    background: xml`<p:bg><p:bgPr>${fillMarkup(background)}<a:effectLst/></p:bgPr></p:bg>`,
    shapes: shapes.map(({ box, fill, alpha, outline }, index) =>
      shapeMarkup({ id: index + 2, name: `Decoration ${index + 1}`, box, outline, fill: { ...fill, alpha } }),
    ),
  };
}

function logoMarkup(template: Package, part: string, logo: Logo | undefined): Markup[] {
  if (!logo) return [];
  const { box, picture, description } = logo;
  const media = `ppt/media/logo.${picture.type}`;
  template.write(media, picture.bytes, picture.mediaType);
  const markup = xml`<p:pic>
    <p:nvPicPr><p:cNvPr id="${FIRST_SLOT_ID - 1}" name="Logo" descr="${description}"/><p:cNvPicPr/><p:nvPr userDrawn="1"/></p:nvPicPr>
    <p:blipFill><a:blip r:embed="${template.relate(part, "image", media)}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>
    <p:spPr><a:xfrm>${positionMarkup(box)}</a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></p:spPr>
  </p:pic>`;
  return [markup];
}

function layoutPlans(definition: Definition): LayoutPlan[] {
  const { cover, section } = definition;
  const { title, body, footer, number } = contentSlots(definition);
  const fromMaster = (name: string, type: LayoutPlan["type"], boxes: SlotPlan["box"][]): LayoutPlan => {
    const bodies = boxes.map((box, index) => ({ ...body, box, placeholder: { type: "obj", index: `${index + 1}` } }));
    const slots = [...[title, ...bodies].map((plan) => ({ ...plan, levels: [] })), footer, number];
    return { name, type, background: undefined, showsMaster: true, shapes: [], slots };
  };
  const coverSlots = [slot("Title", "ctrTitle", undefined, cover.title), slot("Subtitle", "subTitle", "1", cover.text)];
  const sectionSlots = [slot("Title", "title", undefined, section.title), slot("Text", "body", "1", section.text)];
  return [
    { name: "Cover", type: "title", showsMaster: false, ...paint(cover), slots: coverSlots },
    fromMaster("Title and content", "obj", [body.box]),
    { name: "Section", type: "secHead", showsMaster: false, ...paint(section), slots: sectionSlots },
    fromMaster("Two columns", "twoObj", columnsOf(body.box, [1, 1], 40)),
    fromMaster("Title only", "titleOnly", []),
  ];
}

function masterMarkup(definition: Definition, layouts: Markup[], logo: Markup[]): Markup {
  const { title, body, footer, number } = contentSlots(definition);
  const { background, shapes } = paint(definition.content);
  const slots = [{ ...title, levels: [] }, { ...body, levels: [] }, footer, number];
  return xml`<p:sldMaster ${NAMESPACES}>
    <p:cSld>${background}${treeMarkup([...shapes, ...logo, ...slots.map(slotMarkup)])}</p:cSld>
    ${colourMapMarkup(definition.dark)}
    <p:sldLayoutIdLst>${layouts}</p:sldLayoutIdLst>
    <p:txStyles>
      <p:titleStyle>${title.levels.map(levelMarkup)}</p:titleStyle>
      <p:bodyStyle>${body.levels.map(levelMarkup)}</p:bodyStyle>
      <p:otherStyle/>
    </p:txStyles>
  </p:sldMaster>`;
}
