import type { CheckResult, Place } from "../../core/check.ts";
import type { ContentClauses } from "../../core/clauses.ts";

/** A paragraph, heading or cell. `at.line`, if given, is that of its first line. */
export type Passage = { at: Place; text: string; isCode?: boolean };

/** What a document or a deck holds, as far as the clauses that they share ask. */
export type Content = {
  /** Where a required term counts. */
  shown: Passage[];
  /** Where a word to avoid counts: all that its writer worded. */
  worded: Passage[];
  /** What tells its language: running text, without code and notes. */
  prose: string[];
  /** Quotations that stand apart, which may be in any language. */
  quotations: string[];
  tables: { at: Place; rows: string[][] }[];
  charts: { at: Place; types: string[] }[];
  pictures: { at: Place }[];
};

export type ContentSubject = { path: string; contract: ContentClauses };

/** How a kind's work is read, and how its writer adds what is missing. */
export type ContentKind<Subject> = {
  id: string;
  contentOf(subject: Subject): Content;
  termsClaim: string;
  missingTerm(term: string, path: string): { problem: string; fix: string };
  /** For each such clause that its contracts have. */
  fixes: Partial<Record<"tables" | "charts" | "pictures", string>>;
};

const MOST_FOUND = 50;

/** A check's `found`, kept short enough for a receipt. */
export function foundAt(things: { at: Place; item?: string }[]): NonNullable<CheckResult["found"]> {
  return things.slice(0, MOST_FOUND).map(({ at, item }) => (item === undefined ? { at } : { at, item }));
}

/** The place of a passage's line, counted from 0. */
export function placeIn({ at }: Passage, line: number): Place {
  return at.line === undefined ? at : { ...at, line: at.line + line };
}

const ADDRESS = /\b(?:https?:\/\/|www\.|attachment:|query:)[!-~]*[\w/=]/g;

/** An address that is written out is still no text. */
export const withoutAddresses = (text: string) => text.replace(ADDRESS, " ");
