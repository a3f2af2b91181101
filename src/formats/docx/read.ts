import type { Element } from "hast";
import type { BlockContent, FootnoteDefinition, Root } from "mdast";
import type { Options } from "rehype-remark";
import { messageOf } from "../../core/errors.ts";
import { FILE_LIMITS, refuseOverBytes } from "../limits.ts";
import { openPackage } from "../ooxml/open-package.ts";
import { damaged, ROOT } from "../ooxml/package.ts";
import { chartsIn, chartTypesOf } from "../ooxml/read-chart.ts";
import type { Reader } from "../reader.ts";

const STYLE_MAP = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Quote'] => blockquote > p:fresh",
  "p[style-name='Code'] => pre:separator('\\n')",
  "r[style-name='Inline Code'] => code",
  // A contents list repeats the headings, and would be counted as text.
  "p[style-name^='toc '] => !",
];

export const readDocx: Reader = async (name, bytes) => {
  const { readProse } = await import("../prose.ts");
  return readProse(notesInPlace(await treeOf(await docxToHtml(name, bytes))));
};

/** GitHub-flavoured Markdown, with footnotes and endnotes as footnotes. Pictures, if asked for, are data: addresses. */
export async function docxToMarkdown(
  name: string,
  bytes: Uint8Array,
  options: { pictures?: boolean } = {},
): Promise<string> {
  const [{ unified }, gfm, stringify] = await Promise.all([
    import("unified"),
    import("remark-gfm"),
    import("remark-stringify"),
  ]);
  const tree = await treeOf(await docxToHtml(name, bytes, options));
  return unified()
    .use(gfm.default, { tablePipeAlign: false })
    .use(stringify.default, { bullet: "-" })
    .stringify(tree)
    .normalize();
}

export async function docxToHtml(name: string, bytes: Uint8Array, { pictures = false } = {}): Promise<string> {
  const file = openPackage(bytes, name);
  const [main = ""] = file.related(ROOT, "officeDocument");
  refuseOverBytes(name, file.bytes(main).length, FILE_LIMITS.wordXmlBytes, "text once unpacked");
  const { default: mammoth } = await import("mammoth");
  const convertImage = pictures ? mammoth.images.dataUri : mammoth.images.imgElement(async () => ({ src: "" }));
  const options = { styleMap: STYLE_MAP, includeEmbeddedStyleMap: false, externalFileAccess: false, convertImage };
  const { value } = await mammoth.convertToHtml({ buffer: Buffer.from(bytes) }, options).catch((error: unknown) => {
    throw damaged(name, `it cannot be read as a Word document (${messageOf(error)})`);
  });
  return value;
}

/** The types of each chart in the text. */
export function chartsOfDocx(name: string, bytes: Uint8Array): string[][] {
  const file = openPackage(bytes, name);
  const [main = ""] = file.related(ROOT, "officeDocument");
  const hasCharts = file.relationships(main).some(({ type }) => /\/chart(Ex)?$/.test(type));
  return hasCharts ? chartsIn(file, main, file.xml(main)).map(chartTypesOf) : [];
}

async function treeOf(html: string): Promise<Root> {
  const { superscript, treeOfHtml } = await import("../prose.ts");
  const notes: FootnoteDefinition[] = [];
  const handlers: Options["handlers"] = {
    sup(state, element, parent) {
      const identifier = noteOf(firstChild(element)?.properties.href);
      return identifier ? { type: "footnoteReference", identifier } : superscript(state, element, parent);
    },
    section(state, element) {
      const identifier = noteOf(element.properties.id) ?? "";
      notes.push({
        type: "footnoteDefinition",
        identifier,
        children: state.toFlow(state.all(element)) as BlockContent[],
      });
    },
  };
  const withoutBookmarks = html.replace(/<a id="[^"]*"><\/a>/g, "");
  const tree = treeOfHtml(unlistNotes(withHeaderRows(withoutBookmarks)), handlers);
  return { ...tree, children: [...tree.children, ...notes] };
}

/** The converter ends with a list of the notes, each with a link back to its place. */
function unlistNotes(html: string): string {
  const start = html.search(/<ol><li id="(?:foot|end)note-/);
  if (start < 0) return html;
  const notes = html.slice(start + "<ol>".length, -"</ol>".length).split(/(?=<li id="(?:foot|end)note-)/);
  const sections = notes.map((note) => `<section${note.slice("<li".length, -"</li>".length)}</section>`);
  return html.slice(0, start) + sections.join("").replace(/ ?<a href="#(?:foot|end)note-ref-\d+">↑<\/a>/g, "");
}

/** Few people mark a table's first row as its header, and a Markdown table must have one. */
function withHeaderRows(html: string): string {
  return html.replace(/<table><tr>.*?<\/tr>/g, (row) => row.replace(/<(\/?)td\b/g, "<$1th"));
}

function firstChild({ children: [first] }: Element): Element | undefined {
  return first?.type === "element" ? first : undefined;
}

function noteOf(anchor: unknown): string | null {
  const match = /^#?(foot|end)note-(\d+)$/.exec(String(anchor));
  return match ? `${match[1] === "end" ? "e" : ""}${match[2]}` : null;
}

/** Moves each note behind the block that refers to it, so that both are read in one part. */
function notesInPlace({ children }: Root): Root {
  const notes = new Map(
    children.flatMap((node) => (node.type === "footnoteDefinition" ? [[node.identifier, node]] : [])),
  );
  const notesOf = (node: Root["children"][number]): FootnoteDefinition[] => {
    if (node.type === "footnoteReference") return [notes.get(node.identifier) ?? []].flat();
    return "children" in node ? node.children.flatMap(notesOf) : [];
  };
  const blocks = children.filter(({ type }) => type !== "footnoteDefinition");
  return { type: "root", children: blocks.flatMap((block) => [block, ...notesOf(block)]) };
}
