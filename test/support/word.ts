import { strToU8, zipSync } from "fflate";

const SCHEMAS = "http://schemas.openxmlformats.org";
const TRANSITIONAL = { w: `${SCHEMAS}/wordprocessingml/2006/main`, r: `${SCHEMAS}/officeDocument/2006/relationships` };
const STRICT = {
  w: "http://purl.oclc.org/ooxml/wordprocessingml/main",
  r: "http://purl.oclc.org/ooxml/officeDocument/relationships",
};
const OTHERS = {
  m: `${SCHEMAS}/officeDocument/2006/math`,
  mc: `${SCHEMAS}/markup-compatibility/2006`,
  v: "urn:schemas-microsoft-com:vml",
  x: "urn:any",
};
const ROOTS = { header: "hdr", footer: "ftr" };
const TYPES = { chart: "drawingml.chart", diagramData: "drawingml.diagramData" };

/** A Word file. Each of `parts`, such as `styles` or `header2`, is the content of that part, and has its name as its id. */
export function wordOf(body, parts: Record<string, string> = {}, { strict = false } = {}) {
  const namespaces = { ...(strict ? STRICT : TRANSITIONAL), ...OTHERS };
  const declared = Object.entries(namespaces).map(([prefix, name]) => `xmlns:${prefix}="${name}"`);
  const root = (name, inner) => `<w:${name} ${declared.join(" ")}>${inner}</w:${name}>`;
  const kindOf = (name) => name.replace(/\d+$/, "");
  const related = (entries) =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.map(([id, kind, target]) => `<Relationship Id="${id}" Type="${namespaces.r}/${kind}" Target="${target}"/>`).join("")}</Relationships>`;
  const typed = (name, type) =>
    `<Override PartName="/word/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.${type}+xml"/>`;
  const names = Object.keys(parts);
  const types = names.map((name) => typed(name, TYPES[kindOf(name)] ?? `wordprocessingml.${kindOf(name)}`));
  const files = {
    "[Content_Types].xml": `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${typed("document", "wordprocessingml.document.main")}${types.join("")}</Types>`,
    "_rels/.rels": related([["main", "officeDocument", "word/document.xml"]]),
    "word/_rels/document.xml.rels": related(names.map((name) => [name, kindOf(name), `${name}.xml`])),
    "word/document.xml": root("document", `<w:body>${body}</w:body>`),
    ...Object.fromEntries(
      names.map((name) => [`word/${name}.xml`, root(ROOTS[kindOf(name)] ?? kindOf(name), parts[name])]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
}

export const tag = (name, ...inner) => `<w:${name}>${inner.join("")}</w:${name.split(" ")[0]}>`;
/** Properties: `{ strike: true, vertAlign: "superscript", numPr: { numId: 1 } }`. */
export const set = (properties) =>
  Object.entries(properties)
    .map(([name, value]) => {
      if (typeof value === "object") return tag(name, set(value));
      return value === true ? `<w:${name}/>` : `<w:${name} w:val="${value}"/>`;
    })
    .join("");
export const run = (text, rPr = {}) =>
  tag("r", set({ rPr }), text.startsWith("<") ? text : tag('t xml:space="preserve"', text));
export const paragraph = (content, pPr = {}) =>
  tag("p", set({ pPr }), ...[content].flat().map((one) => (one.startsWith("<") ? one : run(one))));
export const cell = (content, tcPr = {}) =>
  tag("tc", set({ tcPr }), content.startsWith("<") ? content : paragraph(content));
export const row = (cells, trPr = {}) =>
  tag("tr", set({ trPr }), ...cells.map((one) => (/^<w:(tc|sdt)>/.test(one) ? one : cell(one))));
export const style = (type, id, properties, more = "") =>
  tag(`style w:type="${type}" w:styleId="${id}"`, set(properties), more);
export const step = (type, inner = "") => run(tag(`fldChar w:fldCharType="${type}"`, inner));
export const code = (words) => run(tag("instrText", words));
export const field = (words, result) => step("begin") + code(words) + step("separate") + result + step("end");
