import { knownError, type Problem } from "../core/errors.ts";
import { formatNumber, listOf, truncate } from "../core/words.ts";
import { inThread } from "./in-thread.ts";
import type { Passage, Target } from "./read-back/expected.ts";

const MOST_NAMED = 8;

type Export = { source: string; target: Target; bytes: Uint8Array; expected: Passage[]; signal?: AbortSignal };

/** Reads an export back. `fault` says what it lacks of its source, and `notes` if it is too large to be read. */
export async function readBack(made: Export): Promise<{ fault?: Problem; notes: string[] }> {
  const { source, target, bytes, expected, signal } = made;
  const format = target.toUpperCase();
  try {
    const { numbers, words, unstruck } = await inThread(
      "differencesOf",
      [`The export.${target}`, bytes, expected],
      signal,
    );
    const lacks = [
      named("figure", numbers),
      named("word", words),
      unstruck.length > 0 && `the line through ${quoted(unstruck)}`,
    ];
    if (!lacks.some(Boolean)) return { notes: [] };
    const problem = `Read back, the ${format} does not say what ${source} says. It has lost or changed ${listOf(lacks.filter((one) => one !== false))}.`;
    const fix = `Write that passage more plainly, without HTML or nested blocks, or choose another format.`;
    return { fault: { code: "export-differs", problem, fix }, notes: [] };
  } catch (error) {
    if (knownError(error)?.kind !== "too-large") throw error;
    return { notes: [`The ${format} is too large to be read back, so it was not compared with ${source}.`] };
  }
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
