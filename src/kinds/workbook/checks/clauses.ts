import type { CheckResult } from "../../../core/check.ts";
import { runChecks } from "../../../evidence/check.ts";
import { contentChecks } from "../../../evidence/content/index.ts";
import type { Content, ContentKind } from "../../../evidence/content/subject.ts";
import { keyOf } from "../../../formats/calc/book.ts";
import { ownInThread } from "../../../formats/in-thread.ts";
import { readContents } from "../read.ts";
import type { WorkbookContract } from "../spec/contract.ts";
import type { Judged } from "./recomputed.ts";

type Subject = { path: string; contract: WorkbookContract; content: Content };

const WORKBOOK: ContentKind<Subject> = {
  id: "workbook",
  contentOf: ({ content }) => content,
  termsClaim: "Every required term is in the workbook",
  missingTerm: (term, path) => ({
    problem: `No cell of ${path} mentions "${term}".`,
    fix: `Use "${term}", spelled so, in a label or a note.`,
  }),
  fixes: { charts: "Add a chart of the type asked for." },
};

/** The contract's clauses on words and charts. */
export async function checkClauses(
  path: string,
  bytes: Uint8Array,
  judged: Judged,
  { contract, signal }: { contract: WorkbookContract | undefined; signal: AbortSignal },
): Promise<CheckResult[]> {
  if (!contract || !(contract.terms ?? contract.avoid ?? contract.language ?? contract.charts)) return [];
  const content = await ownInThread(import.meta.url, contentOf, [path, bytes], signal);
  return runChecks(contentChecks(WORKBOOK), { path, contract, content }, judged);
}

export async function contentOf(path: string, bytes: Uint8Array): Promise<Content> {
  const { book, charts = [] } = (await readContents(path, bytes)) ?? {};
  const texts = (book?.sheets ?? []).flatMap(({ name: sheet, cells }) =>
    [...cells.values()].flatMap((cell) =>
      typeof cell.value === "string" ? { at: { path, cell: keyOf({ sheet, ...cell }) }, text: cell.value } : [],
    ),
  );
  const shown = [...texts, ...charts.map(({ title }) => ({ at: { path }, text: title }))];
  return {
    shown,
    worded: shown,
    prose: [...new Set(shown.map(({ text }) => text))],
    quotations: [],
    tables: [],
    charts: charts.map(({ types }) => ({ at: { path }, types })),
    pictures: [],
  };
}
