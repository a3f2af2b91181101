import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { z } from "zod";
import type { Colour } from "../../../core/colour.ts";
import { columnsOf } from "../../../core/geometry.ts";
import { fillMarkup } from "../../../formats/ooxml/colour.ts";
import { Package, ROOT } from "../../../formats/ooxml/package.ts";
import { type Markup, xml } from "../../../formats/ooxml/xml.ts";
import { contentTypeOf, levelMarkup, NAMESPACES, shapeMarkup, treeMarkup } from "../../../formats/pptx/markup.ts";
import { bulletLevels, type LayoutPlan, layoutMarkup, plainStyle, type SlotPlan, slotMarkup } from "./layout-markup.ts";
import { colourMapMarkup, themeMarkup } from "./theme-part.ts";

const BoxSchema = z
  .tuple([z.number(), z.number(), z.number(), z.number()])
  .transform(([x, y, width, height]) => ({ x, y, width, height }));
// Only the name of a theme colour is written, so its value is not needed here.
const ColourSchema = z.string().transform((scheme): Colour => ({ rgb: [0, 0, 0], alpha: 1, scheme }));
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
type Definition = z.infer<typeof DefinitionSchema>;
type Page = z.infer<typeof PageSchema>;

const MAIN = "ppt/presentation.xml";
const MASTER = "ppt/slideMasters/slideMaster1.xml";
const THEME = "ppt/theme/theme1.xml";
const FIRST_MASTER_ID = 2 ** 31;

export function themeFile(name: string): URL {
  return new URL(`../../../../templates/themes/${name}`, import.meta.url);
}

/** A built-in theme as an ordinary template, which is then read like a user's. */
export async function themeTemplate(id: string): Promise<Package> {
  const definition = DefinitionSchema.parse(parse(await readFile(themeFile(`${id}.yaml`), "utf8")));
  const template = new Package(`the ${definition.name} theme`);
  const layouts = layoutPlans(definition).map((plan, index) => {
    const part = `ppt/slideLayouts/slideLayout${index + 1}.xml`;
    template.write(part, layoutMarkup(plan), contentTypeOf("slideLayout"));
    template.relate(part, "slideMaster", MASTER);
    return xml`<p:sldLayoutId id="${FIRST_MASTER_ID + index + 1}" r:id="${template.relate(MASTER, "slideLayout", part)}"/>`;
  });
  template.write(MASTER, masterMarkup(definition, layouts), contentTypeOf("slideMaster"));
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
    body: { ...body, levels: body.levels.flatMap((style) => bulletLevels(style, ColourSchema.parse("accent1"))) },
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

function masterMarkup(definition: Definition, layouts: Markup[]): Markup {
  const { title, body, footer, number } = contentSlots(definition);
  const { background, shapes } = paint(definition.content);
  const slots = [{ ...title, levels: [] }, { ...body, levels: [] }, footer, number];
  return xml`<p:sldMaster ${NAMESPACES}>
    <p:cSld>${background}${treeMarkup([...shapes, ...slots.map(slotMarkup)])}</p:cSld>
    ${colourMapMarkup(definition.dark)}
    <p:sldLayoutIdLst>${layouts}</p:sldLayoutIdLst>
    <p:txStyles>
      <p:titleStyle>${title.levels.map(levelMarkup)}</p:titleStyle>
      <p:bodyStyle>${body.levels.map(levelMarkup)}</p:bodyStyle>
      <p:otherStyle/>
    </p:txStyles>
  </p:sldMaster>`;
}
