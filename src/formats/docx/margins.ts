import { type Aside, type Block, blocksIn, type Paragraph } from "../content/content.ts";
import { textOfInlines } from "../content/notation.ts";
import { children, type Element, localAttribute } from "../ooxml/xml.ts";
import { PAGE_NUMBER } from "./line.ts";
import { findAll, switchOf } from "./markup.ts";
import type { WordFile } from "./word-file.ts";

/** A page's number with the words that say nothing without it: "Page 2 of 9", "- 2 -", "第 2 页". */
const PAGING = new RegExp(
  String.raw`(?:\b(?:page|seite|p[aá]gina|sida|side|strona|p\.)|[第共|·–-])?\s{0,3}${PAGE_NUMBER}(?:\s{0,3}(?:of|von|de|sur|di|van|av|af|z|/)\s{0,3}${PAGE_NUMBER})?(?:\s{0,3}(?:[页頁–-]|ページ|\| ?P ?a ?g ?e))?`,
  "giu",
);

/** The headers or footers that some page shows, with each line once. A table in one only lays it out. */
export function marginsOf(
  word: WordFile,
  kind: "header" | "footer",
  read: (element: Element, part: string) => Block[],
): Aside[] {
  const lines = new Map<string, Paragraph>();
  for (const part of shownParts(word, kind)) {
    for (const block of blocksIn(read(word.xml(part), part))) {
      if (block.type !== "paragraph") continue;
      const line = withoutPaging(block);
      const text = textOfInlines(line.inlines).replace(/\s+/g, " ").trim();
      if (/[\p{L}\p{N}]/u.test(text) && !lines.has(text)) lines.set(text, line);
    }
  }
  return [...lines.values()].map((line) => ({ type: "aside", role: `page ${kind}`, blocks: [line] }));
}

/** A section keeps those of the section before, unless it names its own. First and even pages must be switched on. */
function shownParts(word: WordFile, kind: string): Set<string> {
  const hasEven = switchOf(word.rootOf("settings"), "evenAndOddHeaders");
  const current = new Map<string, string | undefined>();
  const shown = findAll(word.body, ["sectPr"]).flatMap((section) => {
    for (const reference of children(section, `${kind}Reference`))
      current.set(localAttribute(reference, "type") ?? "default", word.referredTo(word.main, reference)?.target);
    return [
      switchOf(section, "titlePg") && current.get("first"),
      current.get("default"),
      hasEven && current.get("even"),
    ];
  });
  return new Set(shown.flatMap((part) => (part && word.file.has(part) ? part : [])));
}

function withoutPaging({ inlines }: Paragraph): Paragraph {
  const text = textOfInlines(inlines);
  if (!text.includes(PAGE_NUMBER)) return { type: "paragraph", inlines };
  // The words around the number may lie in other spans than its own.
  const whole = inlines.map((one) => (one.type === "text" ? one.text : "")).join("");
  const blanked = whole.replace(PAGING, (paging) => PAGE_NUMBER.repeat(paging.length));
  let at = 0;
  const kept = inlines.map((one) => {
    if (one.type !== "text") return one;
    at += one.text.length;
    return { ...one, text: blanked.slice(at - one.text.length, at).replace(/\ufffc+/g, " ") };
  });
  return { type: "paragraph", inlines: kept };
}
