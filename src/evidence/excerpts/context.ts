import { isDate } from "../../sources/figures/figure.ts";
import { declaredScales } from "../../sources/figures/scales.ts";
import { speaksOfLoss } from "../../sources/figures/signs.ts";
import { currencyIn, unitIn } from "../../sources/figures/units.ts";
import type { Span } from "../../sources/sentences.ts";
import { statementsAround } from "../../sources/source-text.ts";
import { isLabel, type SourceTable, type Statement, statementsOf } from "../../sources/statements.ts";
import type { PartSpan } from "../../sources/text-fragments.ts";
import type { Claim } from "../citations/claim.ts";

/** Longer text than this is no mere label or title, whatever unit it mentions. */
const LONGEST_LABEL = 80;
/** "in thousands", "(USD m)" and "单位：万元" all fit. */
const LONGEST_DECLARATION = 24;

/** Words with what is needed to read them: their sentence, or their cells' labels and headings, and the table's title. */
export function withContext(span: PartSpan, citing: Claim[]): PartSpan[] {
  const said = citing.flatMap(({ text, context, labels }) => [text, context, ...labels]).join("\n");
  return statementsAround(span, 0).flatMap((statement) => {
    const { part, row } = statement;
    const spans = row ? [...inRow(row, span, said.toLowerCase()), ...titleOf(row.table)] : [statement];
    return spans.map(({ start, end }) => ({ part, start, end }));
  });
}

function inRow({ cells, table }: NonNullable<Statement["row"]>, { start, end }: Span, said: string): Span[] {
  const first = cells.find(({ text }) => isLabel(text));
  return cells.flatMap((cell, column) => {
    const { text } = cell;
    const isCited = cell.start < end && cell.end > start;
    const isNamed = text.length > 1 && said.includes(text.toLowerCase());
    const isNeeded = isCited || cell === first || (isLabel(text) && (isNamed || qualifies(text)));
    // A table without headings has data in its first row.
    const heading = table.header[column];
    return isNeeded ? [cell, ...(heading && isLabel(heading.text) ? [heading] : [])] : [];
  });
}

/** Whether a label changes how the figures of its row are read. */
function qualifies(label: string): boolean {
  const bracketed = /[(（].*/.exec(label)?.[0] ?? "";
  const givesUnit = declaredScales(label).length > 0 || Boolean(unitIn(bracketed) ?? currencyIn(bracketed));
  return label.length <= LONGEST_LABEL && (givesUnit || (speaksOfLoss(label) && label.split(" ").length <= 3));
}

/** The lines above a table that give its scale or currency. Of one that says more, only the words for the scale. */
function titleOf({ title, rows: [header] }: SourceTable): Span[] {
  if (!header || !title) return [];
  const before = statementsOf(header.part).filter(({ end }) => end <= header.start);
  const lines = before.slice(before.findLastIndex(({ text }) => !title.includes(text.trim())) + 1);
  return lines.flatMap((line): Span[] => {
    const isOnlyTitle = line.text.length <= LONGEST_LABEL && line.figures.every(isDate);
    const declarations = scaleDeclarations(line);
    return isOnlyTitle && (declarations.length > 0 || currencyIn(line.text)) ? [line] : declarations;
  });
}

/** The fewest words that declare each scale within a span. */
export function scaleDeclarations({ part, start, end }: PartSpan): PartSpan[] {
  const edges = [...part.text.slice(start, end).matchAll(/[\p{sc=Latin}\d]+|\S/gu)].map(({ 0: word, index }) => ({
    start: start + index,
    end: start + index + word.length,
  }));
  const declares = (from: number, to: number, scale: number) =>
    declaredScales(part.text.slice(from, to)).includes(scale);
  return declaredScales(part.text.slice(start, end)).flatMap((scale) => {
    const last = edges.find((edge) => declares(Math.max(start, edge.end - LONGEST_DECLARATION), edge.end, scale));
    const first = last && edges.findLast((edge) => edge.start < last.end && declares(edge.start, last.end, scale));
    return first ? [{ part, start: first.start, end: last.end }] : [];
  });
}
