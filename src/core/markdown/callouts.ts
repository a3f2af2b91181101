import type { Blockquote, Paragraph, PhrasingContent, Root } from "mdast";
import { visit } from "unist-util-visit";
import { inEveryLanguage, labelWordsFor, type Tone } from "./label-words.ts";
import { withoutOpening } from "./opening.ts";
import { proseOf } from "./spans.ts";

declare module "mdast" {
  interface BlockquoteData {
    callout?: Tone;
  }
}

/** GitHub's five, and the names that other editors give them. */
const TONES: Record<string, Tone> = {
  note: "note",
  info: "note",
  tip: "tip",
  hint: "tip",
  important: "important",
  warning: "warning",
  caution: "caution",
  danger: "caution",
};
const LONGEST_LABEL = 60;

/** Opens a quotation that is a call-out. The rest of its line is the call-out's title. */
export const CALLOUT_MARKER = new RegExp(String.raw`^\[!(${Object.keys(TONES).join("|")})\][-+]?[ \t]*`, "i");

/** Tells call-outs from quotations. A marker such as `[!NOTE]` becomes a bold label in the document's language. */
export function markCallouts(tree: Root, language: string): void {
  visit(tree, "blockquote", (quote) => {
    const [first] = quote.children;
    if (first?.type !== "paragraph") return;
    const callout = takeMarker(quote, first, language) ?? toneOfLabel(quote, first);
    if (!callout) return;
    quote.data = { ...quote.data, callout };
    partLabel(quote);
  });
}

function takeMarker(quote: Blockquote, first: Paragraph, language: string): Tone | undefined {
  const [opening] = first.children;
  const [marker = "", name = ""] = (opening?.type === "text" && CALLOUT_MARKER.exec(opening.value)) || [];
  const tone = TONES[name.toLowerCase()];
  if (!tone) return undefined;
  const [line, rest] = splitAtLineEnd(withoutOpening(first.children, marker.length));
  const isTitle = line.length > 0 && proseOf(line).length <= LONGEST_LABEL && (rest.length > 0 || quote.children[1]);
  const title = isTitle ? line : [text(labelWordsFor(language)[tone])];
  const body = isTitle ? rest : [...line, ...(line.length > 0 && rest.length > 0 ? [text(" ")] : []), ...rest];
  const label: Paragraph = { type: "paragraph", children: [{ type: "strong", children: title }] };
  quote.children.splice(0, 1, label, ...(body.length > 0 ? [{ ...first, children: body }] : []));
  return tone;
}

/** A quotation that is bold throughout is a quotation still. */
function toneOfLabel(quote: Blockquote, { children: [label, next] }: Paragraph): Tone | undefined {
  if (label?.type !== "strong" || !(next || quote.children[1])) return undefined;
  const words = proseOf(label).replace(/[\s.:：!]+$/, "");
  const isSetOff = /[.:：!?]\s*$/.test(proseOf(label)) || !next || /^[ \t]*[\n:：–—-]/.test(proseOf(next));
  if (words.length > LONGEST_LABEL || !isSetOff) return undefined;
  const isCalled = (tone: Tone) => inEveryLanguage(tone).some((name) => name.toLowerCase() === words.toLowerCase());
  return Object.values(TONES).find(isCalled) ?? "note";
}

/** A label on a line of its own stays on one. */
function partLabel({ children }: Blockquote): void {
  const [first] = children;
  if (first?.type !== "paragraph") return;
  const [line, rest] = splitAtLineEnd(first.children);
  if (line.length === 1 && rest.length > 0)
    children.splice(0, 1, { ...first, children: line }, { ...first, children: rest });
}

function splitAtLineEnd(nodes: PhrasingContent[]): [PhrasingContent[], PhrasingContent[]] {
  const at = nodes.findIndex((node) => node.type === "break" || (node.type === "text" && node.value.includes("\n")));
  const node = nodes[at];
  if (!node) return [nodes, []];
  const [end = "", start = ""] = node.type === "text" ? node.value.split(/\n(.*)/s) : [];
  const some = (value: string) => (value ? [text(value)] : []);
  return [
    [...nodes.slice(0, at), ...some(end)],
    [...some(start), ...nodes.slice(at + 1)],
  ];
}

const text = (value: string): PhrasingContent => ({ type: "text", value });
