import { CHART_TYPES } from "../core/chart.ts";
import type { ContentClauses } from "../core/clauses.ts";
import { listOf } from "../core/words.ts";
import type { Provable } from "./accounting.ts";

/** The clauses that documents and decks share, each proved by the check of its name. */
export function provableContent(kind: "document" | "deck"): Record<keyof ContentClauses, Provable> {
  return {
    language: {
      check: `${kind}.language`,
      usage: `"de", a BCP 47 tag ("zh-Hans", "zh-Hant"). Only when the user names one language for the whole work: not for a part, for two languages, or for a spelling such as British.`,
    },
    terms: {
      check: `${kind}.terms`,
      usage: `["Acme Cloud"]. Only for words that must appear literally, spelled as the user gave them. Never for a topic to cover, or for how often or where a word stands.`,
      stated: "items",
    },
    avoid: {
      check: `${kind}.avoid`,
      usage: `["synergy","—"]. Only for words, phrases or signs that must appear nowhere, matched whole and literally ("no commas" is [","]). Never for a topic, a tone or a kind of word.`,
      stated: "items",
    },
    tables: {
      check: `${kind}.tables`,
      usage: `{"min":1}. Only when a table is asked for, and not a table of contents. It proves that one is there: what it must hold is an ask of its own.`,
    },
    charts: {
      check: `${kind}.charts`,
      usage: `{"min":1}; add "type" only if the user names ${listOf(CHART_TYPES, "disjunction")}. Only for a chart of figures, not a diagram or flow chart. What it must show is an ask of its own.`,
    },
    pictures: {
      check: `${kind}.pictures`,
      usage: `{"min":1}. Only when a photo or illustration must be in it: not for a chart, a logo, or ideas for pictures. What it must show is an ask of its own.`,
    },
  };
}

/** What a writer is told of the words to avoid. They are listed as JSON, since a sign in a sentence is easily missed. */
export const avoidPromise = (avoid: string[]) =>
  `None of these words or signs anywhere, titles and notes included: ${JSON.stringify(avoid)}.`;
