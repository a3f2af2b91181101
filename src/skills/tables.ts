import { z } from "zod";
import { defineSkill, type Skill } from "../agent/skill.ts";
import { HandoverError } from "../core/errors.ts";
import { plural, truncate } from "../core/words.ts";
import { quoted } from "../formats/sql/engine.ts";
import { lineOf, textOfCell } from "../formats/table.ts";
import { citationAddress } from "../sources/address.ts";
import { compute } from "../sources/computed/compute.ts";
import { type AttachedTable, attachedTables } from "../sources/computed/tables.ts";
import { inParts, partOf, resultRoom } from "./parts.ts";
import { citeResult, fenced, NO_ROWS, NO_TABLES } from "./sources/prompts.ts";

const list = defineSkill({
  id: "tables.list",
  description: "List the tables in the attachments, with their SQL names, columns and first rows.",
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

const query = defineSkill({
  id: "tables.query",
  description:
    "Compute figures from the attached tables with one SQLite SELECT, never in your head. The result becomes a source to cite " +
    "and chart. Name its columns in words, and ROUND as the document will. Every number in it must be computed from the tables: SELECT 42 is refused.",
  input: z.object({ sql: z.string().trim().min(1).max(10_000) }),
  async run({ sql }, context) {
    const tables = await attachedTables(await context.sources.list(), context.records);
    if (tables.length === 0)
      throw new HandoverError({ code: "no-tables", problem: NO_TABLES, fix: "Read the sources instead." });
    const { source, columns, rows, read } = await compute(
      { language: "sql", code: sql, assumptions: [] },
      tables,
      context,
    );
    if (!source) return { text: NO_ROWS, summary: "Ran a query that gave no rows" };
    const { address } = source;
    const table = [columns, ...rows].map(lineOf).join("\n");
    const [shown = "", ...rest] = inParts(table, resultRoom(context));
    const notes = read.flatMap(({ name, notes }) => notes.map((note) => `[Note on ${name}: ${note}]`));
    const more = rest.length > 0 ? `Not all ${rows.length} rows fit here: read ${address} with sources_read.` : "";
    return {
      text: [fenced([shown, ...notes].join("\n")), more, citeResult(address)].filter(Boolean).join("\n"),
      summary: `Computed ${plural(rows.length, "row")} as ${address}: ${truncate(sql.replace(/\s+/g, " "), 160)}`,
    };
  },
});

export const tableSkills: Skill[] = [list, query];

function describe({ name, source, range, columns, rows, notes }: AttachedTable): string {
  const described = columns.map(({ name, type, unit }, index) => {
    const values = type === "text" ? [...new Set(rows.map((row) => row[index] ?? null))].filter(Boolean) : [];
    const few = values.length > 0 && values.length <= 12 && values.length < rows.length;
    return `  ${quoted(name)} ${type}${unit ? ` in ${unit}` : ""}${few ? `: ${truncate(values.join(", "), 200)}` : ""}`;
  });
  const sample = rows.slice(0, 3).map((row) => `  ${lineOf(row.map((cell) => truncate(textOfCell(cell), 40)))}`);
  const heading = `Table ${name}: ${plural(rows.length, "row")} from ${citationAddress(source, range)}`;
  return [heading, ...described, ...sample, ...notes.map((note) => `  ${note}`)].join("\n");
}
