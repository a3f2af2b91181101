import { Package, RELATIONSHIPS, ROOT } from "../../src/formats/ooxml/package.ts";
import { Markup } from "../../src/formats/ooxml/xml.ts";
import { NAMESPACES } from "../../src/formats/pptx/markup.ts";

const OFFICE = "application/vnd.openxmlformats-officedocument";
const ALL = `${NAMESPACES.source} xmlns:c="c" xmlns:m="m" xmlns:mc="mc" xmlns:a14="a14"`;
const TYPES = {
  chart: `${OFFICE}.drawingml.chart+xml`,
  chartEx: "application/vnd.ms-office.chartex+xml",
  diagramData: `${OFFICE}.drawingml.diagramData+xml`,
};

export const run = (text, properties = "", inner = "") =>
  `<a:r><a:rPr ${properties}>${inner}</a:rPr><a:t>${text}</a:t></a:r>`;
export const line = (runs, bullet = "", level = 0) =>
  `<a:p><a:pPr lvl="${level}">${bullet}</a:pPr>${runs.startsWith("<") ? runs : run(runs)}</a:p>`;

/** In points, on a slide of 720 by 540. */
export const place = ([x, y, width, height]) =>
  `<a:off x="${x * 12700}" y="${y * 12700}"/><a:ext cx="${width * 12700}" cy="${height * 12700}"/>`;

export function box(text, at = [50, 100, 600, 300], { size = 18, placeholder = "", attributes = "" } = {}) {
  const body = text.startsWith("<a:p>") ? text : line(run(text, `sz="${size * 100}"`));
  return `<p:sp><p:nvSpPr><p:cNvPr id="2" name="" ${attributes}/><p:cNvSpPr/><p:nvPr>${placeholder && `<p:ph ${placeholder}/>`}</p:nvPr></p:nvSpPr>
    <p:spPr>${at ? `<a:xfrm>${place(at)}</a:xfrm>` : ""}</p:spPr><p:txBody><a:bodyPr/>${body}</p:txBody></p:sp>`;
}

export const frame = (data, attributes = "") =>
  `<p:graphicFrame><p:nvGraphicFramePr><p:cNvPr id="3" name="" ${attributes}/><p:nvPr/></p:nvGraphicFramePr><p:xfrm>${place([50, 100, 600, 300])}</p:xfrm>
    <a:graphic><a:graphicData>${data}</a:graphicData></a:graphic></p:graphicFrame>`;

export const tree = (shapes) => `<p:cSld><p:spTree>${shapes}</p:spTree></p:cSld>`;

/** A slide is its shapes, or `{ shapes, attributes, related }`. `related` gives `[root, content]` by kind, from rId1 on. */
export function pptxOf(slides, { layout = "", related = {} } = {}) {
  const file = new Package("a.pptx");
  const add = (source, kind, root, content, attributes = "") => {
    const part = file.unusedName(`ppt/${kind}/${kind}`);
    file.write(part, new Markup(`<${root} ${ALL} ${attributes}>${content}</${root}>`), TYPES[kind]);
    return { part, id: file.relate(source, kind, part) };
  };
  const main = "ppt/presentation.xml";
  file.write("ppt/layout.xml", new Markup(`<p:sldLayout ${ALL}>${tree(layout)}</p:sldLayout>`));
  const entries = slides.map((slide) => {
    const { shapes, attributes, related = {} } = typeof slide === "string" ? { shapes: slide } : slide;
    const { part, id } = add(main, "slide", "p:sld", tree(shapes), attributes);
    for (const [kind, [root, content]] of Object.entries(related)) add(part, kind, root, content);
    file.relate(part, `${RELATIONSHIPS}/slideLayout`, "ppt/layout.xml");
    return `<p:sldId r:id="${id}"/>`;
  });
  for (const [kind, [root, content]] of Object.entries(related)) add(main, kind, root, content);
  file.write(main, new Markup(`<p:presentation ${ALL}><p:sldIdLst>${entries.join("")}</p:sldIdLst></p:presentation>`));
  file.relate(ROOT, "officeDocument", main);
  return file.toBytes();
}
