import type { Nodes, Root } from "mdast";
import { SKIP, visit } from "unist-util-visit";
import { lineOf, proseOf } from "../../formats/markdown.ts";
import { isPlaceOrTime } from "./places.ts";
import { tokensOf } from "./tokens.ts";

/** `keywords` are what a source must hold to back it: the names and the year, or else all of its words. */
export type UnlinkedReference = { written: string; line: number; keywords: string[] };
type Entry = UnlinkedReference & { isLinked: boolean };

const MOST_REFERENCES = 200;
const LIST_HEADING =
  /^[\d.、 ]{0,8}(?:references|sources|bibliography|works cited|literatur(?:verzeichnis)?|quellen|références|bibliographie|referencias|bibliografía|参考(?:文献|资料))[:：]?$/i;
const ADDRESS = /\b(?:https?|attachment|query):\S/;
const NAME = String.raw`\p{Lu}[\p{L}'’-]{1,30}`;
const YEAR = String.raw`(?<year>(?:1[89]|20)\d\d)[a-z]?`;
const AUTHORS = String.raw`(?<![\p{L}'’-])(?<authors>${NAME}(?<several> et al\.?|(?:, ${NAME}){0,4},? (?:and|&) ${NAME})?)`;
const PAGE = String.raw`(?<page>, pp?\. ?[\d–-]{1,12})?`;
const IN_BRACKETS = new RegExp(
  String.raw`(?<=[(（]|; |\((?:see|cf\.|e\.g\.,?) )${AUTHORS}(?<comma>,)? ${YEAR}${PAGE}(?=[;)）])`,
  "gu",
);
const IN_SENTENCE = new RegExp(
  String.raw`(?<credited>(?<=[Aa]ccording to ))?${AUTHORS} \(${YEAR}${PAGE}\)(?=(?<reports> (?:f[io]u?nd|show|argue|report|note|suggest|estimate|conclude|observe))?)`,
  "gu",
);
/** "Et al." makes a citation wherever it stands. */
const WITH_OTHERS = new RegExp(String.raw`(?<![\p{L}'’-])(?<authors>${NAME}(?<several> et al\.?)),? ${YEAR}\b`, "gu");
const IN_CHINESE = new RegExp(
  String.raw`(?<=[(（；])(?<authors>\p{sc=Han}{1,4})(?<several>等)人?[，,] ?${YEAR}(?=[；)）])`,
  "gu",
);

/** Works that a text names by author and year, or lists as its references, and gives no address for. */
export function unlinkedReferences(tree: Root): UnlinkedReference[] {
  const { entries, holders } = listedEntries(tree);
  const listed = entries.map(({ written, isLinked }) => ({ words: new Set(tokensOf(written)), isLinked }));
  const found = new Map<string, UnlinkedReference>();
  visit(tree, (node, index = 0, parent) => {
    if (holders.has(node) || node.type === "link" || node.type === "linkReference") return SKIP;
    if (node.type !== "text") return;
    const value = node.value + italicEtAl(parent?.children.slice(index + 1, index + 3) ?? []);
    const text = value.replaceAll("\n", " ");
    for (const match of [IN_BRACKETS, IN_SENTENCE, WITH_OTHERS, IN_CHINESE].flatMap((pattern) => [
      ...text.matchAll(pattern),
    ])) {
      const { authors = "", year = "", several, page, comma, credited, reports } = match.groups ?? {};
      const names = authors.replace(/ et al\.?|['’]s$/, "").split(/,? (?:and|&) |, /);
      const keywords = tokensOf([...names, year].join(" "));
      if (found.size >= MOST_REFERENCES || found.has(keywords.join())) continue;
      const entry = listed.find(({ words }) => keywords.every((word) => words.has(word)));
      // One name and a year may as well be an event or a film, unless more speaks for a citation.
      const readsAsCitation = [several, comma, credited, reports].some((sign) => sign !== undefined);
      const isCitation = entry || page || (readsAsCitation && !names.every(isPlaceOrTime));
      if (!isCitation || entry?.isLinked) continue;
      const line = lineOf(node) + node.value.slice(0, match.index).split("\n").length - 1;
      found.set(keywords.join(), { written: match[0], line, keywords });
    }
  });
  return [...found.values(), ...entries.filter(({ isLinked }) => !isLinked)];
}

/** An "et al." in italics and the text after it, which belong to the name before them. */
function italicEtAl([next, after]: Nodes[]): string {
  const continues = next?.type === "emphasis" && /^et al\.?$/.test(proseOf(next)) && after?.type === "text";
  return continues ? proseOf(next) + after.value : "";
}

/** `holders` are the nodes that the entries stand in. */
function listedEntries(tree: Root): { entries: Entry[]; holders: Set<Nodes> } {
  const holders = new Set<Nodes>();
  const entries: Entry[] = [];
  let inList = false;
  for (const block of tree.children) {
    const text = proseOf(block).trim();
    if (block.type === "heading" || LIST_HEADING.test(text)) inList = LIST_HEADING.test(text);
    else if (inList && (block.type === "list" || (block.type === "paragraph" && /^\[\d+\]|\b\d{4}\b/.test(text)))) {
      holders.add(block);
      for (const item of block.type === "list" ? block.children : [block]) entries.push(...entriesIn(item));
    }
  }
  return { entries: entries.slice(0, MOST_REFERENCES), holders };
}

/** Entries written "[3] Title" may share a paragraph. */
function entriesIn(node: Nodes): Entry[] {
  return withAddresses(node)
    .split(/\n(?=\[\d+\])/, MOST_REFERENCES)
    .flatMap((text, offset) => {
      const written = text.replace(/\s+/g, " ").trim();
      const words = tokensOf(written.replace(/^\[\d+\]/, ""));
      const year = words.find((word) => /^(?:1[89]|20)\d\d$/.test(word));
      const author = words.find((word) => !/^(?:[a-z]|the|\d+)$/.test(word));
      if (!author) return [];
      const keywords = year && author.length > 1 ? [author, year] : words;
      return { written, line: lineOf(node) + offset, keywords, isLinked: ADDRESS.test(written) };
    });
}

function withAddresses(node: Nodes): string {
  if (node.type === "link" || node.type === "linkReference") return `${proseOf(node)} https://linked`;
  return "children" in node ? node.children.map(withAddresses).join("") : proseOf(node);
}
