import type { ContentClauses } from "../../core/clauses.ts";
import { type Mention, mentionsOf } from "./elements.ts";
import { sentencesIn } from "./instructions.ts";
import { readLanguage } from "./language.ts";

type Clause = ContentClauses["charts"];

/** A contract with the language, charts, tables and pictures that the user's words order, and without those they refuse. */
export function withContentOrdered<Of extends ContentClauses>(words: string, contract: Of): Of {
  const sentences = sentencesIn(words);
  const language = readLanguage(sentences.map(({ instruction }) => instruction).join(""));
  const read: Of = { ...contract, ...(language && { language }) };
  for (const element of ["charts", "tables", "pictures"] as const) {
    const clause = clauseAfter(mentionsOf(element, sentences), contract[element]);
    if (clause) read[element] = clause;
    else delete read[element];
  }
  return read;
}

function clauseAfter(mentions: Mention[], earlier: Clause): Clause {
  // "No pie charts" leaves a bar chart standing.
  const isRefused = mentions.some(({ wish, type }) => wish === "remove" && (!type || type === (earlier?.type ?? type)));
  const standing = isRefused ? undefined : earlier;
  const wanted = mentions.filter(({ wish }) => wish !== "remove");
  if (wanted.length === 0) return standing;
  // Two mentions may be of one chart, unless their types differ.
  const types = [...new Set(wanted.map(({ type }) => type))];
  const min = wanted.reduce((most, each) => Math.max(most, each.min), types.filter(Boolean).length);
  if (standing && standing.min >= min && wanted.every(({ wish }) => wish === "add")) return standing;
  const [type] = types;
  return type && types.length === 1 ? { min, type } : { min };
}
