import type { Place } from "../../core/check.ts";
import type { ContentClauses } from "../../core/clauses.ts";
import { plural } from "../../core/words.ts";
import { type Check, defineCheck } from "../check.ts";
import { type Content, type ContentKind, type ContentSubject, foundAt } from "./subject.ts";

type Exhibit = {
  clause: "tables" | "charts" | "pictures";
  noun(contract: ContentClauses): string;
  counted(content: Content, contract: ContentClauses): { at: Place }[];
};

/** What people also mean by a type's name. */
const ALSO_MET_BY: Record<string, string> = { bar: "column", pie: "doughnut" };

const EXHIBITS: Exhibit[] = [
  {
    clause: "tables",
    noun: () => "table",
    counted: ({ tables }) => tables.filter(({ rows }) => rows.slice(1).some((cells) => cells.some(Boolean))),
  },
  {
    clause: "charts",
    noun: ({ charts }) => (charts?.type ? `${charts.type} chart` : "chart"),
    counted: ({ charts }, { charts: { type: wanted } = { min: 0 } }) =>
      charts.filter(({ types }) => types.some((type) => !wanted || type === wanted || type === ALSO_MET_BY[wanted])),
  },
  { clause: "pictures", noun: () => "picture", counted: ({ pictures }) => pictures },
];

/** The checks that count tables, charts and pictures. */
export function exhibitChecks<Subject extends ContentSubject>(kind: ContentKind<Subject>): Check<Subject>[] {
  const asked = EXHIBITS.flatMap((exhibit) => {
    const fix = kind.fixes[exhibit.clause];
    return fix ? { ...exhibit, fix } : [];
  });
  return asked.map(({ clause, noun, counted, fix }) =>
    defineCheck({
      id: `${kind.id}.${clause}`,
      claim: ({ contract }) => `It has at least ${plural(contract[clause]?.min ?? 0, noun(contract))}`,
      applies: ({ contract }) => Boolean(contract[clause]?.min),
      inspect(subject) {
        const { path, contract } = subject;
        const min = contract[clause]?.min ?? 0;
        const found = counted(kind.contentOf(subject), contract);
        const measured = plural(found.length, noun(contract));
        const problem = `${path} has ${measured}; the contract asks for at least ${min}.`;
        const findings = found.length < min ? [{ at: { path }, problem, fix }] : [];
        return { findings, measured, found: foundAt(found) };
      },
    }),
  );
}
