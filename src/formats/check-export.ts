import { knownError, type Problem } from "../core/errors.ts";
import { formatNumber, listOf, truncate } from "../core/words.ts";
import { inThread } from "./in-thread.ts";
import type { Difference } from "./read-back/difference.ts";
import type { Target } from "./read-back/expected.ts";
import type { Expected } from "./read-back/passage.ts";

const MOST_NAMED = 8;

type Export = { source: string; target: Target; bytes: Uint8Array; expected: Expected; signal?: AbortSignal };

/** Reads an export back. `fault` says how it differs from its source, and `notes` if it is too large to be read. */
export async function readBack(made: Export): Promise<{ fault?: Problem; notes: string[] }> {
  const { source, target, bytes, expected, signal } = made;
  const format = target.toUpperCase();
  try {
    const differences = await inThread("differencesOf", [`The export.${target}`, bytes, expected], signal);
    if (differences.length === 0) return { notes: [] };
    const problem = `Read back, the ${format} does not say what ${source} says. ${inWords(differences)}`;
    const fix = `Write that passage more plainly, without HTML or nested blocks, or choose another format.`;
    return { fault: { code: "export-differs", problem, fix }, notes: [] };
  } catch (error) {
    if (knownError(error)?.kind !== "too-large") throw error;
    return { notes: [`The ${format} is too large to be read back, so it was not compared with ${source}.`] };
  }
}

function inWords(differences: Difference[]): string {
  const of = (wanted: Difference["kind"]) => differences.flatMap(({ kind, text }) => (kind === wanted ? text : []));
  const [unstruck, moved, added] = [of("unstruck"), of("moved"), of("added")];
  const lost = [
    named("figure", of("figure")),
    named("word", of("word")),
    unstruck.length > 0 && `the line through ${quoted(unstruck)}`,
  ].filter((one) => one !== false);
  return [
    lost.length > 0 && `It has lost or changed ${listOf(lost)}.`,
    moved.length > 0 && `It does not have ${quoted(moved)} as and where written.`,
    added.length > 0 && `It has added ${named("figure", added)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function named(kind: string, tokens: string[]): string | false {
  return tokens.length > 0 && `the ${kind}${new Set(tokens).size > 1 ? "s" : ""} ${quoted(tokens)}`;
}

function quoted(tokens: string[]): string {
  const distinct = [...new Set(tokens)];
  const more = distinct.length > MOST_NAMED ? ` (and ${formatNumber(distinct.length - MOST_NAMED)} more)` : "";
  return (
    distinct
      .slice(0, MOST_NAMED)
      .map((token) => `"${truncate(token, 40)}"`)
      .join(", ") + more
  );
}
