import type { Root } from "mdast";
import { toString as textOf } from "mdast-util-to-string";
import { visit } from "unist-util-visit";
import { withoutNoteMarks } from "../../core/note-marks.ts";
import type { Source } from "../../core/source.ts";
import { SourceNames } from "../../core/source-names.ts";
import { frontMatterOf } from "../markdown.ts";
import { formulaAfter, isFormula } from "./formulas.ts";

/** An address that means something only inside the project, written as bare text. */
export const OWN_ADDRESS =
  /(attachment:[^\s<>()，。；、]*[^\s<>().,;，。；、]|query:[0-9a-f]{4,}(?:#[A-Z]*\d*(?::[A-Z]*\d+)?)?)/;

export const isOwn = (url: string) => /^(attachment|query):/i.test(url);
/** Code such as `query: string` is no address. */
export const isOwnInCode = (code: string) => isOwn(code) && code.search(OWN_ADDRESS) === 0;
export const isWeb = (url: string) => /^https?:\/\/\S/i.test(url);

/** Names for what one Markdown file cites. Where a result is not stored, the title in its footnote serves. */
export function namesFor(tree: Root, sources: Source[], language: string): SourceNames {
  const titled: { address: string; title: string }[] = [];
  const written: string[] = [];
  visit(tree, (node) => {
    written.push("url" in node ? node.url : "value" in node ? node.value : "");
    if (node.type === "link" && /^query:/i.test(node.url) && /\bcomputed from /i.test(textOf(node)))
      titled.push({ address: node.url, title: textOf(node) });
  });
  return new SourceNames([...titled, ...sources], { language, citedIn: written.join(" "), called: calledIn(tree) });
}

/** The front matter's `files`, which gives attached files the names that a reader knows. */
function calledIn(tree: Root): Record<string, string> {
  const { files } = frontMatterOf(tree).values;
  const pairs = typeof files === "object" && files !== null ? Object.entries(files) : [];
  return Object.fromEntries(
    pairs.flatMap(([file, name]) =>
      typeof name === "string" && name.trim() ? [[file.replace(/^attachment:/, ""), name.trim()]] : [],
    ),
  );
}

/** For text that is not parsed as Markdown, such as front matter or a comment: no mark, address or formula is left. */
export function readable(text: string, names: SourceNames): string {
  return withoutNoteMarks(text)
    .replace(/\[([^[\]]*)\]\(<?((?:attachment|query):[^\s)>]+)[^)]*\)/g, (_, words, url) => words || url)
    .replace(/`([^`]+)`/g, (code, inner, at, all) =>
      isFormula(inner) ? formulaAfter(all.slice(0, at), inner, names.wording) : isOwnInCode(inner) ? inner : code,
    )
    .replace(new RegExp(OWN_ADDRESS, "g"), (address) => names.name(address))
    .replace(/#?:~:text=[^\s)]*/g, "");
}
