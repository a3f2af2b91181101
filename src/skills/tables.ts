import { z } from "zod";
import { defineSkill, type Skill, type SkillContext, type SkillResult } from "../agent/skill.ts";
import { HandoverError } from "../core/errors.ts";
import type { Recipe } from "../core/recipe.ts";
import { plural, truncate } from "../core/words.ts";
import { quoted } from "../formats/kept/files.ts";
import { lineOf, textOfCell } from "../formats/table.ts";
import { citationAddress } from "../sources/address.ts";
import { compute } from "../sources/computed/compute.ts";
import { scaleInTitle } from "../sources/computed/scale.ts";
import { type AttachedTable, attachedTables } from "../sources/computed/tables.ts";
import { withHandles } from "../sources/handles.ts";
import { SourceText } from "../sources/source-text.ts";
import { inParts, partOf, resultRoom } from "./parts.ts";
import { CITE_BY_MARK, fenced } from "./sources/prompts.ts";
import { aboutResult } from "./tables/inputs.ts";
import {
  ANALYSE,
  amountsAreIn,
  CODE,
  chartResult,
  NO_ROWS,
  NO_TABLES,
  QUERY,
  sampleOf,
  stateAssumptions,
} from "./tables/prompts.ts";

const list = defineSkill({
  id: "tables.list",
  description: "List the tables in the attachments, with their names, their columns and a sample of their rows.",
  input: z.object({ part: z.int().positive().optional().describe("Which part of a long list, from 1") }),
  async run({ part = 1 }, context) {
    const tables = await attachedTables(await context.sources.list(), context.records);
    const summary = `Listed ${plural(tables.length, "table")}`;
    if (tables.length === 0) return { text: NO_TABLES, summary };
    const { text, position } = partOf(
      inParts(tables.map(describe).join("\n\n"), resultRoom(context)),
      part,
      "The list",
    );
    return { text: `${fenced(text)}\n${position}`.trim(), summary };
  },
});

const codeText = z.string().trim().min(1).max(10_000);

const query = defineSkill({
  id: "tables.query",
  description: QUERY,
  input: z.object({ sql: codeText, ...aboutResult }),
  run: ({ sql, ...about }, context) => computeAndShow({ language: "sql", code: sql, ...about }, context),
});

const analyse = defineSkill({
  id: "tables.analyse",
  description: ANALYSE,
  input: z.object({ code: codeText.describe(CODE), ...aboutResult }),
  run: (input, context) => computeAndShow({ language: "javascript", ...input }, context),
});

export const tableSkills: Skill[] = [list, query, analyse];

type Request = Pick<Recipe, "language" | "code" | "title"> & { assumptions?: Record<string, number> };

async function computeAndShow(request: Request, context: SkillContext): Promise<SkillResult> {
  const tables = await attachedTables(await context.sources.list(), context.records);
  if (tables.length === 0)
    throw new HandoverError({ code: "no-tables", problem: NO_TABLES, fix: "Read the sources instead." });
  const assumptions = Object.entries(request.assumptions ?? {}).map(([name, value]) => ({ name, value }));
  const { source, rows, read } = await compute({ ...request, assumptions }, tables, context);
  const isSql = request.language === "sql";
  if (!source)
    return { text: NO_ROWS[request.language], summary: `Ran ${isSql ? "a query" : "an analysis"} that gave no rows` };
  const { address } = source;
  const stored = new SourceText(source, (await context.sources.parts(source)) ?? []);
  const marked = stored.parts.map((part) => withHandles(stored, part)).join("\n");
  const [shown = "", ...rest] = inParts(marked, resultRoom(context));
  const notes = read.flatMap((table) => notesOn(table).map((note) => `[Note on ${table.name}: ${note}]`));
  const advice = [
    rest.length > 0 && `Not all ${rows.length} rows fit here: read ${address} with sources_read.`,
    CITE_BY_MARK,
    chartResult(address),
    assumptions.length > 0 && stateAssumptions(assumptions),
  ];
  const what = isSql ? request.code.replace(/\s+/g, " ") : source.title;
  return {
    text: [fenced([shown, ...notes].join("\n")), ...advice].filter(Boolean).join("\n"),
    summary: `Computed ${plural(rows.length, "row")} as ${address}: ${truncate(what, 160)}`,
  };
}

function notesOn(table: AttachedTable): string[] {
  const scale = scaleInTitle(table);
  return [...(scale ? [amountsAreIn(scale)] : []), ...table.notes];
}

function describe(table: AttachedTable): string {
  const { name, source, range, columns, ...summary } = table;
  const described = columns.map(({ name, type, unit }, index) => {
    const values = summary.few[index] ?? [];
    const few = values.length > 0 && values.length < summary.size;
    return `  ${quoted(name)} ${type}${unit ? ` in ${unit}` : ""}${few ? `: ${truncate(values.join(", "), 200)}` : ""}`;
  });
  const sample = summary.sample.map((row) => `  ${lineOf(row.map((cell) => truncate(textOfCell(cell), 40)))}`);
  const heading = `Table ${name}: ${plural(summary.size, "row")} from ${citationAddress(source, range)}`;
  return [
    heading,
    ...described,
    `  ${sampleOf(sample.length, summary.size)}`,
    ...sample,
    ...notesOn(table).map((note) => `  ${note}`),
  ].join("\n");
}
