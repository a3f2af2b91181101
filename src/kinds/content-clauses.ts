import { CHART_TYPES } from "../core/chart.ts";
import { languageName } from "../core/clause-words.ts";
import type { ContentClauses } from "../core/clauses.ts";
import { isResearchNote } from "../core/output-kind.ts";
import { listOf, plural } from "../core/words.ts";
import type { Provable } from "./accounting.ts";

/** The clauses that any work which is read may have, each proved by the check of its name. */
export function provableContent(kind: string): Record<Exclude<keyof ContentClauses, "figures">, Provable> {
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
      usage: `{"min":1}. Only when a table is asked for, and not a table of contents.`,
    },
    charts: {
      check: `${kind}.charts`,
      usage: `{"min":1}; add "type" only if the user names ${listOf(CHART_TYPES, "disjunction")}. Only for a chart of figures, not a diagram or flow chart.`,
    },
    pictures: {
      check: `${kind}.pictures`,
      usage: `{"min":1}. Only when a photo or illustration must be in it: not for a chart, a logo, or ideas for pictures.`,
    },
  };
}

/** Notes are not handed to a reader, and a contract that speaks of figures has chosen. */
export function withFiguresTraced<Of extends ContentClauses & { path?: string }>(contract: Of): Of {
  return contract.figures || isResearchNote(contract.path ?? "") ? contract : { ...contract, figures: "traced" };
}

/** What a writer is told of these clauses. Words to avoid stand as JSON, since a sign in a sentence is easily missed. */
export function contentPromises({ language, avoid, tables, charts, pictures, figures }: ContentClauses): string[] {
  return [
    language &&
      `All of it in ${languageName(language)}, whatever language the brief and the sources are in. Names and quotations may keep theirs.`,
    avoid?.length && `None of these words or signs anywhere, titles and notes included: ${JSON.stringify(avoid)}.`,
    tables?.min && `At least ${plural(tables.min, "table")}, with a header and rows of data.`,
    charts?.min &&
      `At least ${plural(charts.min, charts.type ? `${charts.type} chart` : "chart")}, written as a chart block.`,
    pictures?.min && `At least ${plural(pictures.min, "picture")}. A chart is not one.`,
    figures === "traced" &&
      "An origin for every figure, in tables and charts too: a citation, a formula, the user's own words, or words that call it assumed or proposed.",
  ].filter((promise) => typeof promise === "string");
}
