import { languageName } from "../../../../core/clause-words.ts";
import type { DocumentContract } from "../../spec/contract.ts";
import { documentSpec } from "../../spec/index.ts";

export const INSTRUCTION = (path: string) => `Write what the brief asks for, and save it as ${path}.`;

export const DIRECT_SYSTEM =
  "You are a writer. Answer with the finished text only, in the language of the request unless it names another. Leave no blanks to fill in.";

/** The brief states the length itself. Only clauses that it may not state are added. */
export function WRITE(brief: string, contract: DocumentContract): string {
  const { kind, path, length, headings, frontmatter, terms, avoid, tables } = contract;
  const [, ...clauses] = documentSpec
    .inWords({ kind, path, length, headings, frontmatter, terms, avoid, tables })
    .filter(Boolean);
  return `${brief}\n\nThe text:\n${clauses.map((clause) => `- ${clause}`).join("\n")}`;
}

export const ADD = (amount: string) =>
  `Write ${amount} more for the middle of this text, on a point that it has not made yet. Answer with the new paragraphs only, in the same language.`;

/** Small models cannot count words, but come near a number of sentences. */
export const SHORTEN = (amount: string, sentences: string) =>
  `That is too long. Write a shorter version in the same language: only ${sentences}, about ${amount}.`;

export const MEND_LINE = (line: string, fault: string) =>
  `${fault}\nRewrite this one line of the text, and answer with the new line only:\n${line}`;

export const REWRITE = (findings: string) => `${findings}\n\nAnswer with the whole text, mended.`;

const IN_ITS_OWN_WORDS: Record<string, string> = {
  zh: "请用中文写。",
  "zh-Hans": "请用简体中文写。",
  "zh-Hant": "請用繁體中文寫。",
  ja: "日本語で書いてください。",
};

export const IN_LANGUAGE = (tag: string) => IN_ITS_OWN_WORDS[tag] ?? `Write in ${languageName(tag)}.`;
