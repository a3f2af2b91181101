import { visit } from "unist-util-visit";
import { z } from "zod";
import { CHART_EXAMPLE, CHART_GUIDE } from "../../../../core/chart.ts";
import { blockOf } from "../../../../core/components/component.ts";
import { componentsByUse, limitsOf } from "../../../../core/components/guide.ts";
import { COMPONENTS, componentNamed } from "../../../../core/components/list.ts";
import { parseMarkdown } from "../../../../formats/markdown.ts";
import type { Piece } from "../../editor.ts";

const MAX_MARKDOWN = 40_000;

export const AddSchema = z.strictObject({
  op: z.literal("add"),
  markdown: z.string().min(1).max(MAX_MARKDOWN).describe('One or more new slides, each begun by "## " and its title.'),
  after: z.string().min(1).optional().describe('The slide that they follow, "start" or "end". Left out: the end.'),
});

export const ADD_GUIDE = `{"op":"add","after":"s4","markdown":"## Churn fell by a third\\n\\n- **Retail** fell to 4.1%[^kqfbt12]\\n- Trade held steady\\n\\nNotes: What to say."}
"add" alone takes Markdown, and sets new slides in the look of their neighbours. To repeat a slide's own arrangement, copy it instead. Each "## " starts a slide, and "# " a divider. Title it as its neighbours are, and give it one exhibit: a list; up to four items that open with a bold figure; two to four "###" columns; a table; a "> " quotation; ![what it shows](photo.png); or a fenced block: chart, ${COMPONENTS.map(({ name }) => name).join(", ")}. Before you write a block, call office_read on its name for an example, as "block.chart"; "block" says what each is for.
Cite in the Markdown itself, with a source's mark after the figure, and the slide gets its source line. A calculated or assumed figure takes a footnote: "[^a]: \`= 135 / 120 - 1\` [^kqfbt12] [^kqfbt13]", "[^b]: Assumption: why". To name a file in it, begin with front matter: "---\\nfiles: { q3.xlsx: Management accounts }\\n---". To change a new slide, withdraw it and add it again.`;

/** The guide to a block, which is read only by an agent who needs it. Undefined for any other address. */
export function blockGuideAt(address: string): Piece[] | undefined {
  const [first, name] = address.trim().toLowerCase().split(".");
  if (first !== "block") return undefined;
  const component = componentNamed(name ?? "");
  const piece = (text: string) => [{ address, what: "guide", text }];
  if (name === "chart") return piece(`${CHART_EXAMPLE}\n${CHART_GUIDE}`);
  if (!component) return piece(["A trend, ranking, share or bridge: chart", ...componentsByUse()].join("\n"));
  const settings = 'Above its list or table may stand "title: …", "source: …" and "highlight: one item\'s name".';
  return piece(`${component.use} Limits: ${limitsOf(component)}. ${settings}\n${blockOf(component)}`);
}

/** The addresses of its pictures. */
export function picturesOfAdded(markdown: string): string[] {
  const tree = parseMarkdown(markdown);
  const [addresses, referred] = [new Set<string>(), new Set<string>()];
  visit(tree, "image", ({ url }) => void addresses.add(url));
  visit(tree, "imageReference", ({ identifier }) => void referred.add(identifier));
  visit(tree, "definition", ({ identifier, url }) => void (referred.has(identifier) && addresses.add(url)));
  return [...addresses];
}
