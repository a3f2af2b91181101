import { parseStructRef, stringifyStructRef, tokenize } from "@borgar/fx/xlsx";
import { listOfFirst } from "../../../../core/words.ts";
import { withPrefix } from "../../../../formats/calc/prefixes.ts";
import { type Expression, functionName, parseFormula, partsOf } from "../../../../formats/calc/syntax.ts";
import { type Area, covers, isSameName } from "../../addresses/sheets/areas.ts";
import { mapReferences, type Reference } from "../../addresses/sheets/formula.ts";
import { columnNameOf, type Sheet } from "../../addresses/sheets/workbook.ts";
import { refusal } from "../refusal.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";
import type { OperationOf } from "./operations.ts";

const SPILLING = new Set(
  `CHOOSECOLS CHOOSEROWS DROP EXPAND FILTER FREQUENCY HSTACK MINVERSE MMULT RANDARRAY SEQUENCE SORT SORTBY TAKE TEXTSPLIT
  TOCOL TOROW TRANSPOSE UNIQUE VSTACK WRAPCOLS WRAPROWS`.split(/\s+/),
);

/** A formula as people type it, in the spelling of a file. One that could not work is refused. */
export function spelledForFile(
  workbook: EditedWorkbook,
  { formula, array }: OperationOf<"formula">,
  sheet: Sheet,
  area: Area,
): string {
  const typed = formula
    .trim()
    .replace(/^\{(=.*)\}$/s, "$1")
    .replace(/^=\s*/, "");
  // Curly quotes within a text are meant.
  const text = typed.includes('"')
    ? typed
    : typed.replace(/[“”]/g, '"').replace(/[‘’](?=[^"]*(?:"[^"]*"[^"]*)*$)/g, "'");
  const tokens = tokenize(text);
  const tree = parseFormula(text);
  const isOdd = ({ type, value }: (typeof tokens)[number]) =>
    type === "unknown" || (type === "operator" && /^[@#]$/.test(value)) || value === "#REF!";
  if (!tree || tokens.some(isOdd) || tokens.some(({ unterminated }) => unterminated))
    throw refusal(
      `=${text} cannot be read as a formula.`,
      "Write it in English, with commas between arguments, and with no @ or # beside a range. Put a sheet's name in apostrophes if it has spaces.",
    );
  const outermost = tree.type === "CallExpression" && "name" in tree.callee ? functionName(tree.callee.name) : "";
  if (!array && SPILLING.has(outermost))
    throw refusal(`${outermost} gives many cells at once.`, 'Add "array": true, and make `at` as large as its result.');
  const variables = new Set(variablesOf(tree).map((name) => name.toLowerCase()));
  const isDefined = (name: string) => workbook.definedNames().some((defined) => isSameName(defined.name, name));
  const spelled = tokens.map(({ type, value }) => {
    if (/^(func|range_named)$/.test(type) && variables.has(value.toLowerCase()))
      return value.replace(/^(_xlpm\.)?/i, "_xlpm.");
    if (type === "func") return isDefined(value) ? value : withPrefix(functionName(value));
    return type === "bool" ? value.toUpperCase() : value;
  });
  return mapReferences(spelled.join(""), (reference) => {
    const { sort, body, external } = reference;
    if (external)
      throw refusal(
        `${reference.prefix}${body} is in another workbook.`,
        "Refer to this workbook's cells, or set the value.",
      );
    if (sort === "cells") return { ...reference, body: body.toUpperCase() };
    if (sort === "name" && (body.startsWith("_xlpm.") || isDefined(body))) return reference;
    return inTable(workbook, reference, sheet, area);
  });
}

/** The names that LET and LAMBDA bring in. */
function variablesOf(node: Expression): string[] {
  const own =
    node.type === "LetExpression"
      ? node.declarations.map(({ id }) => id)
      : node.type === "LambdaExpression"
        ? node.params
        : [];

  return [...own.map(({ name }) => name), ...partsOf(node).flatMap(variablesOf)];
}

/** A file always names the table, and has [#This Row] for "@". */
function inTable(workbook: EditedWorkbook, reference: Reference, sheet: Sheet, area: Area): Reference {
  const parsed = reference.sort === "table" ? parseStructRef(reference.body) : { table: reference.body };
  const tables = workbook.sheets.flatMap((one) => workbook.tablesOn(one));
  const table = parsed?.table
    ? tables.find(({ name }) => isSameName(name, parsed.table ?? ""))
    : workbook.tablesOn(sheet).find((one) => covers(one.area, area));
  if (!table) {
    const known = [...workbook.definedNames(), ...tables]
      .map(({ name }) => name)
      .filter((name) => !name.startsWith("_xl"));
    const fix =
      known.length > 0 ? `Its names and tables are ${listOfFirst(known, 20)}.` : "It has none: name the cells.";
    throw refusal(`The workbook has no name or table for ${reference.body}.`, `${fix} Put text in double quotes.`);
  }
  workbook.relyOn(`table ${table.name}`);
  const names = table.columns.map(columnNameOf);
  const columns = ((parsed && "columns" in parsed && parsed.columns) || []).map((column) => {
    const name = names.find((one) => isSameName(one, column));
    if (!name)
      throw refusal(`The table ${table.name} has no column "${column}".`, `Its columns are ${listOfFirst(names, 30)}.`);
    workbook.relyOn(`column ${table.name}[${name}]`);
    return name;
  });
  if (reference.sort === "name") return { ...reference, body: `${table.name}[]` };
  return { ...reference, body: stringifyStructRef({ ...parsed, table: table.name, columns }, { thisRow: true }) };
}
