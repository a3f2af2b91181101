import type { DocumentContract } from "../../spec/contract.ts";
import { documentSpec } from "../../spec/index.ts";

export const INSTRUCTION = (path: string) => `Write what the brief asks for, and save it as ${path}.`;

export const DIRECT_SYSTEM =
  "You are a writer. Answer with the finished text only, in the language of the request. Leave no blanks to fill in.";

/** The brief states the length itself. Only clauses that it may not state are added. */
export function WRITE(brief: string, { kind, path, length, headings, frontmatter, terms }: DocumentContract): string {
  const [, ...clauses] = documentSpec.inWords({ kind, path, length, headings, frontmatter, terms }).filter(Boolean);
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

export const IN_LANGUAGE = { Chinese: "请用中文写。", Japanese: "日本語で書いてください。" };
