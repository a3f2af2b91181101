import { groupBy } from "../../core/group-by.ts";
import { isCell } from "../../evidence/citations/claim.ts";
import type { Placed } from "../../evidence/file-figures/place.ts";
import { withHandles } from "../../sources/handles.ts";
import type { SourceText } from "../../sources/source-text.ts";
import type { Statement } from "../../sources/statements.ts";
import { nameOf } from "../passages.ts";

export type Line = { text: SourceText; statement: Statement };

const HITS_SHOWN = 4;
const MATCHES_SHOWN = 6;

/** What of sources too long to show whole may bear on a figure: where its number stands, and what shares its words. */
export function linesFor({ claim, hits, nearest }: Placed, texts: SourceText[]): Line[] {
  const query = isCell(claim) ? `${claim.context} ${claim.caption}` : claim.text;
  const matches = texts
    .flatMap((text) => text.index.search(query).map((match) => ({ ...match, text })))
    .sort((one, other) => other.score - one.score);
  const holders = [...hits.slice(0, HITS_SHOWN), ...(nearest ? [nearest] : [])].map(({ holder }) => holder);
  return [...holders, ...matches.slice(0, MATCHES_SHOWN)];
}

export function wholeWithHandles(text: SourceText): string {
  const parts = text.parts.map((part) => labelled(part.locator, withHandles(text, part)));
  return passage(text, parts);
}

/** Rows of one part share its header. */
export function linesWithHandles(lines: Line[]): string[] {
  return [...groupBy(lines, ({ text }) => text)].map(([text, own]) => {
    const statements = new Set(own.map(({ statement }) => statement));
    const parts = [...groupBy(statements, ({ part }) => part)].map(([part, some]) => {
      const shown = some.toSorted((one, other) => one.start - other.start).map((one) => withHandles(text, part, [one]));
      return labelled(part.locator, [...new Set(shown.join("\n").split("\n"))].join("\n"));
    });
    return passage(text, parts);
  });
}

const labelled = (locator: string, text: string) => (locator ? `(${locator})\n${text}` : text);

function passage(text: SourceText, parts: string[]): string {
  return `<passage from="${nameOf(text)}">\n${parts.join("\n").replace(/<(?=\/?passage)/gi, "")}\n</passage>`;
}
