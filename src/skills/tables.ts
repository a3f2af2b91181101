import { z } from "zod";
import { defineSkill, type Skill, type SkillContext } from "../agent/skill.ts";
import { HandoverError } from "../core/errors.ts";
import { type Source, sqlRecordOf } from "../core/source.ts";
import { listOf, plural, truncate } from "../core/words.ts";
import { type NamedTable, quoted } from "../formats/sql/engine.ts";
import { lineOf, textOfCell } from "../formats/table.ts";
import { citationAddress } from "../sources/address.ts";
import { currentSources, tablesOf } from "../sources/attachments/stored.ts";
import { sha256 } from "../store/hash.ts";
import { inParts, partOf, resultRoom } from "./parts.ts";
import { citeResult, fenced, NO_ROWS, NO_TABLES } from "./sources/prompts.ts";

type AttachedTable = NamedTable & { source: Source };

const list = defineSkill({
  id: "tables.list",
  description: "List the tables in the attachments, with their SQL names, columns and first rows.",
  input: z.object({ part: z.int().positive().optional().describe("Which part of a long list, from 1") }),
  async run({ part = 1 }, context) {
    const tables = await attachedTables(context);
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
    const tables = await attachedTables(context);
    if (tables.length === 0)
      throw new HandoverError({ code: "no-tables", problem: NO_TABLES, fix: "Read the sources instead." });
    const { queryTables } = await import("../formats/sql/query.ts");
    const { columns, rows, read } = await queryTables(sql, tables, { signal: context.signal });
    if (rows.length === 0) return { text: NO_ROWS, summary: "Ran a query that gave no rows" };
    const table = [columns, ...rows].map(lineOf).join("\n");
    const id = sha256([sql, ...read.map(({ source }) => source.id)].join("\n")).slice(0, 8);
    const address = `query:${id}`;
    const title = `Computed from ${originOf(read)}`;
    await context.sources.add({
      kind: "query",
      address,
      title,
      mediaType: "text/markdown",
      parts: [{ locator: "", text: table }],
    });
    // Beside the source and not in it, where its numbers would be taken for results.
    await context.records.write(sqlRecordOf(address), `${sql}\n`);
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

/** Named after their file, and after their sheet too where a file has several. */
async function attachedTables({ sources, records }: SkillContext): Promise<AttachedTable[]> {
  const { isKeyword } = await import("../formats/sql/query.ts");
  const named = new Map<string, AttachedTable>();
  for (const source of currentSources(await sources.list()).filter(({ kind }) => kind === "attachment")) {
    const tables = await tablesOf(records, source);
    for (const table of tables) {
      const words = `${source.title.replace(/\.\w+$/, "")} ${tables.length > 1 ? table.sheet : ""}`;
      const plain =
        words
          .toLowerCase()
          .match(/[\p{L}\p{M}\p{N}]+/gu)
          ?.join("_") ?? "data";
      const base = /^(\d|sqlite_)/.test(plain) || isKeyword(plain) ? `t_${plain}` : plain;
      let name = base;
      for (let count = 2; named.has(name); count++) name = `${base}_${count}`;
      named.set(name, { ...table, name, source });
    }
  }
  return [...named.values()];
}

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

/** "sales.xlsx, sheets Q3 and Q4; costs.csv". */
function originOf(tables: AttachedTable[]): string {
  const files = [...new Set(tables.map(({ source }) => source))].map((file) => {
    const sheets = [
      ...new Set(
        tables.filter(({ source, range }) => source === file && range.includes("!")).map(({ sheet }) => sheet),
      ),
    ];
    return sheets.length > 0
      ? `${file.title}, ${sheets.length > 1 ? "sheets" : "sheet"} ${listOf(sheets)}`
      : file.title;
  });
  return files.join("; ");
}
