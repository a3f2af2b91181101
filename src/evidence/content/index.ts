import type { Check } from "../check.ts";
import { exhibitChecks } from "./exhibits.ts";
import { languageCheck } from "./language.ts";
import type { ContentKind, ContentSubject } from "./subject.ts";
import { avoidCheck, termsCheck } from "./words.ts";

/** The checks of the clauses that documents and decks share. */
export function contentChecks<Subject extends ContentSubject>(kind: ContentKind<Subject>): Check<Subject>[] {
  return [languageCheck(kind), termsCheck(kind), avoidCheck(kind), ...exhibitChecks(kind)];
}
