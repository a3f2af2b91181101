import type { List, Nodes, RootContentMap } from "mdast";
import { badComponent, blockOf, type Content, type Entry } from "../components/component.ts";
import { componentNamed } from "../components/list.ts";
import type { Words } from "../drawing/drawing.ts";
import { truncate } from "../words.ts";
import { isComment } from "./component-or-code.ts";
import { proseOf } from "./spans.ts";

/** Each format has its own way with links and the marks of notes. */
export type WordsOf = (nodes: Nodes[]) => Words;

const PARTING = /^(?:[\s:：—,，]|[-–](?=\s))+/;

/** Throws if the block holds anything that its component would not draw. */
export function contentOf({ name, highlight, children }: RootContentMap["component"], wordsOf: WordsOf): Content {
  const component = componentNamed(name);
  const content: Content = { name, highlight, settings: {}, entries: [], rows: [] };
  for (const node of children) {
    const isHeld = node.type === component?.holds.in;
    const setting = node.type === "paragraph" ? node.data?.setting : undefined;
    if (setting && content.settings[setting]) throw badComponent(content, `has "${setting}:" twice`, "Keep one.");
    if (setting) content.settings[setting] = wordsOf([node]);
    else if (isHeld && node.type === "list") content.entries.push(...entriesOf(node, wordsOf));
    else if (isHeld && node.type === "table" && content.rows.length === 0)
      content.rows = node.children.map((row) => row.children.map((cell) => wordsOf([cell])));
    else if (component && !isComment(node)) {
      const stray =
        node.type === "list" || node.type === "table" ? `a ${node.type}` : `"${truncate(proseOf(node), 50)}"`;
      throw badComponent(content, `has no place for ${stray}`, `Write it so:\n${blockOf(component)}`);
    }
  }
  return content;
}

function entriesOf(list: List, wordsOf: WordsOf): Entry[] {
  return list.children.map(({ children, data, checked }) => {
    const lines = children.filter((child) => child.type !== "list");
    const words = lines.flatMap((line, index) => [...(index > 0 ? [{ text: "\n" }] : []), ...wordsOf([line])]);
    const entries = children.flatMap((child) => (child.type === "list" ? entriesOf(child, wordsOf) : []));
    const { head, ...rest } = headed(words);
    const box = typeof checked === "boolean" ? [{ text: checked ? "☑ " : "☐ " }] : [];
    return { icon: data?.icon, head: [...box, ...head], ...rest, entries };
  });
}

/** A line without a bold opening is all head. */
function headed(words: Words): Pick<Entry, "head" | "text" | "parting"> {
  if (!words[0]?.bold) return { head: words, text: [] };
  const end = words.findIndex(({ bold, isMark }) => !bold && !isMark);
  const [head, text] = end < 0 ? [words, []] : [words.slice(0, end), words.slice(end)];
  const last = head.findLastIndex(({ isMark }) => !isMark);
  const colon = /[:：](?=\s*$)/.exec(head[last]?.text ?? "")?.[0] ?? "";
  return {
    parting: colon + (PARTING.exec(text[0]?.text ?? "")?.[0] ?? ""),
    head: head.map((span, at) => ({
      ...span,
      bold: false,
      text: at === last ? span.text.replace(/\s*[:：]\s*$/, "") : span.text,
    })),
    text: text
      .map((span, at) => (at === 0 ? { ...span, text: span.text.replace(PARTING, "") } : span))
      .filter(({ text }) => text),
  };
}
