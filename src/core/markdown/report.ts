import type { Root } from "mdast";
import { languageByCommonWords } from "../common-words.ts";
import { languageOf } from "../wording.ts";
import { proseOf } from "./spans.ts";

/** About three pages. */
export const LONG = { characters: 6000, headings: 4 };

const TITLE_OF_A_MESSAGE =
  /^(?:\p{L}+ )?(?:memo|memorandum|letter|minutes|vermerk|protokoll|memorando|carta|lettre)(?!\p{L})|备忘录|议纪要|議事録/iu;
const OPENING_OF_A_MESSAGE =
  /^(?:(?:to|from|an|von|para|à|收件人|宛先)\s*[:：]|dear |sehr geehrte|estimad[oa]|尊敬的|拝啓)/imu;
const OPENING_BLOCKS = 5;

/** A long text with a title and sections, which is addressed to nobody. `values` are its front matter. */
export function isReport(tree: Root, values: Record<string, unknown>): boolean {
  const headings = tree.children.filter((block) => block.type === "heading");
  const title = typeof values.title === "string" ? values.title : headings[0]?.depth === 1 && proseOf(headings[0]);
  if (!title || TITLE_OF_A_MESSAGE.test(title) || "to" in values) return false;
  if (tree.children.slice(0, OPENING_BLOCKS).some((block) => OPENING_OF_A_MESSAGE.test(proseOf(block)))) return false;
  const sections = headings.filter((heading) => proseOf(heading) !== title);
  return sections.length >= LONG.headings && new TextEncoder().encode(proseOf(tree)).length >= LONG.characters;
}

/** As the front matter's `values` declare it, or else as its text shows. */
export function languageOfDocument(tree: Root, { lang, language }: Record<string, unknown>): string {
  const [declared] = /^[a-z]{2,3}(-\w+)*$/.exec(String(lang || language || "")) ?? [];
  if (declared) return declared;
  const prose = proseOf(tree);
  const byScript = languageOf(prose);
  return (byScript === "en" && languageByCommonWords(prose)) || byScript;
}

/** A field of front matter that turns something on or off. To YAML, "no" is a word like any other. */
export function switchOf(value: unknown): boolean | undefined {
  if (/^(?:true|yes|on)$/i.test(String(value))) return true;
  return /^(?:false|no|off|none)$/i.test(String(value)) ? false : undefined;
}
