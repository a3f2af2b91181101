import type { ContentClauses } from "./clauses.ts";
import { describeSize, type Size } from "./size.ts";
import { listOf, plural } from "./words.ts";

export const quoted = (phrases: string[]) => listOf(phrases.map((phrase) => `“${phrase}”`));

export const sizeInWords = (size?: Size) => size && (size.min ?? size.max) !== undefined && `Has ${describeSize(size)}`;

/** "German", "Simplified Chinese" */
export const languageName = (tag: string) => new Intl.DisplayNames("en", { type: "language" }).of(tag) ?? tag;

export function contentInWords({ terms, avoid, language, tables, charts, pictures, figures }: ContentClauses) {
  const has = (clause: { min: number } | undefined, thing: string) =>
    clause?.min && `Has ${clause.min === 1 ? `a ${thing}` : `at least ${plural(clause.min, thing)}`}`;
  return [
    language && `Is written in ${languageName(language)}`,
    terms?.length && `Mentions ${quoted(terms)}`,
    avoid?.length && `Avoids ${quoted(avoid)}`,
    has(tables, "table"),
    has(charts, charts?.type ? `${charts.type} chart` : "chart"),
    has(pictures, "picture"),
    figures === "traced" && "Gives every figure an origin",
  ];
}
