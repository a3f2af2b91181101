import { HandoverError } from "../../../src/core/errors.ts";
import { openPackage } from "../../../src/formats/ooxml/open-package.ts";
import { addressOf, cellName, linesArea } from "../../../src/kinds/edit/addresses/sheets/areas.ts";
import { prefixOf } from "../../../src/kinds/edit/addresses/sheets/formula.ts";
import { Workbook } from "../../../src/kinds/edit/addresses/sheets/workbook.ts";
import { sheetsScope } from "../../../src/kinds/edit/checks/sheets/index.ts";
import { sheetsEditor } from "../../../src/kinds/edit/make/sheets/index.ts";
import { diceOf } from "./dice.ts";

const SETTING = { author: "Handover", date: "2026-01-01T00:00:00Z", files: new Map() };
const VALUES = [
  0,
  7,
  -12.5,
  1e21,
  0.1 + 0.2,
  true,
  "",
  "=1+1",
  "007",
  " a <b> & _x0041_\r\n",
  "売上",
  { date: "2026-03-31" },
];
const NAMES = ["Plan", "Q4 '26 & on", "A1", "Überblick", "R1C1", "Sales"];

export const opened = (bytes) => openPackage(bytes, "book.xlsx");
export const draftOf = (bytes) => sheetsEditor.open(opened(bytes), SETTING);

/** Makes changes again, each with what it saw the first time. */
export async function replaySheets(original, listed) {
  const draft = await draftOf(original);
  const changes = [];
  for (const { id, operation, effect } of listed)
    changes.push({
      id,
      operation,
      ask: "a1",
      effect: await draft.apply(id, sheetsEditor.operation.parse(operation), effect?.seen),
    });
  return { ...(await draft.save()), changes, draft };
}

export function editSheets(original, operations) {
  return replaySheets(
    original,
    operations.map((operation, index) => ({ id: `c${index + 1}`, operation })),
  );
}

export function straysOf(original, edited, changes) {
  return sheetsScope({ original: opened(original), edited: opened(edited), author: SETTING.author, changes });
}

/** Operations of every sort that the editor takes on this file, one after another. */
export async function randomOperations(bytes, seed, count = 10) {
  const dice = diceOf(seed);
  const operations = [];
  const first = new Workbook(opened(bytes));
  let sheets = first.worksheets().map(([{ name }, worksheet]) => ({ name, used: worksheet.used() }));
  for (let tries = 0; operations.length < count && tries < count * 6; tries++) {
    const operation = proposalFor(sheets, dice);
    try {
      // A draft that has refused a change is thrown away.
      const draft = await draftOf(bytes);
      for (const [index, one] of [...operations, operation].entries()) await draft.apply(`c${index + 1}`, one);
    } catch (error) {
      if (error instanceof HandoverError) continue;
      throw error;
    }
    operations.push(operation);
    const { op, sheet, name } = operation;
    if (name) sheets.push({ name, used: sheets.find((one) => one.name === sheet)?.used });
    if (op === "rename_sheet" || op === "remove_sheet")
      sheets = sheets.toSpliced(
        sheets.findIndex((one) => one.name === sheet),
        1,
      );
  }
  return operations;
}

function proposalFor(sheets, { below, pick }) {
  // Most changes go to one sheet, so that they meet.
  const { name: sheet, used } = below(2) ? sheets[0] : pick(sheets);
  const spanOn = (axis, longest) => {
    const first = below(Math.min((used?.[axis][1] ?? 2) + 3, axis === "rows" ? 30 : 12));
    return [first, first + below(longest)];
  };
  const areaOf = (longest) => ({ rows: spanOn("rows", longest), columns: spanOn("columns", longest) });
  const cellIn = ({ rows, columns }, side = 0) => cellName({ rows: rows[side], columns: columns[side] });
  const cells = (longest) => addressOf(sheet, areaOf(longest));
  const lines = (axis = pick(["rows", "rows", "columns"])) => addressOf(sheet, linesArea(axis, spanOn(axis, 2)));
  const [other, read] = [pick(sheets).name, areaOf(4)];
  const range = `${cellIn(read)}:${cellIn(read, 1)}`;
  const formulas = [`=SUM(${range})`, `=IFNA(${prefixOf([other])}${cellIn(read)},0)&"A1"`, `=$${cellIn(read)}*2`];
  const insert = () => ({
    op: "insert",
    at: lines(),
    formulas: below(2) > 0,
    ...pick([{}, {}, { like: "next" }, { grow: false }]),
  });
  const set = () => ({
    op: "set",
    at: cells(1),
    value: pick(VALUES),
    ...pick([{}, {}, { format: "0.0%" }, { like: cells(1) }]),
  });
  const remove = () => ({ op: "delete", at: lines() });
  return pick([
    ...[set, insert, remove].flatMap((sort) => [sort, sort, sort]),
    () => ({
      op: "set",
      at: cells(1),
      values: [
        [pick(VALUES), null],
        [below(900), pick(VALUES)],
      ],
    }),
    () => ({ op: "formula", at: cells(3), formula: pick(formulas) }),
    () => ({ op: "formula", at: cells(2), formula: `=${range}*2`, array: true }),
    () => ({ op: "clear", at: cells(3) }),
    () => ({ op: "add_sheet", name: pick(NAMES), after: other }),
    () => ({ op: "copy_sheet", sheet, name: pick(NAMES) }),
    () => ({ op: "rename_sheet", sheet, name: pick(NAMES) }),
    () => ({ op: "move_sheet", sheet, ...pick([{}, { after: other }]) }),
    () => ({ op: "remove_sheet", sheet: other }),
  ])();
}

const SHEET = /worksheets\/[^/]*\.xml$/;
const plus = (amount) => (_, start, number) => start + (Number(number) + amount);

/** Each is what it does, the parts that it looks in, what it looks for, and what it puts there. */
const PLANTS = [
  ["a number", SHEET, /(<c (?:(?! t="[^n])[^>])*[^/]><v>)([-\d.]{1,15})(?=<)/g, plus(1)],
  ["a result", SHEET, /(<\/f><v>)([-\d.]{1,15})(?=<)/g, plus(1)],
  ["a result taken out", SHEET, /(<\/f>)<v>[^<]+<\/v>/g, "$1"],
  ["a formula's reference", SHEET, /(<f[^>]*>[^<"&]*?\b[A-Z]\$?)(\d+)\b/g, plus(40)],
  ["a formula made a value", SHEET, /<f>[^<]+<\/f>/g, ""],
  ["a text", SHEET, /(<is><t[^>]*>)/g, "$1Not "],
  ["a cell taken out", SHEET, /<c [^>]*[^/]><v>[^<]+<\/v><\/c>/g, ""],
  ["a new cell", SHEET, /<\/sheetData>/g, '<row r="900000"><c r="A900000"><v>1</v></c></row>$&'],
  ["a cell's style", SHEET, /(<c r="\w+" s=")(\d+)(?=" t="s")/g, plus(1)],
  ["a hidden row", SHEET, /(<row r="\d+")(?=(?:(?!hidden)[^>])*><c [^>]*t="s")/g, '$1 hidden="1"'],
  ["a new merge", SHEET, /<\/mergeCells>/g, '<mergeCell ref="AX900:AY901"/>$&'],
  ["a sheet's protection", SHEET, /<\/sheetData>(?!<sheetProtection)/g, '$&<sheetProtection sheet="1"/>'],
  ["a shared text", /sharedStrings/, /<t>/g, "<t>Not "],
  ["a font", /styles\.xml$/, /(<sz val=")(\d+)/g, plus(1)],
  [
    "a hidden sheet",
    /workbook\.xml$/,
    /(<sheet )([^>]*?)(?: state="visible")?((?:(?!state=)[^>])*>)/g,
    (all, start, one, rest) => (all.includes("idden") ? all : `${start}state="hidden" ${one}${rest}`),
  ],
  ["a name", /workbook\.xml$/, /(<definedName [^>]*>[^<]*\$)(\d+)(?=<)/g, plus(40)],
  ["a chart's range", /charts\/chart/, /(\$)(\d+)(?=<\/c:f>)/g, plus(40)],
  ["a chart's cache", /charts\/chart/, /(<c:v>)([\d.]+)(?=<)/g, plus(1)],
  ["a drawing's place", /drawings\/drawing/, /(<xdr:from>.*?<xdr:row>)(\d+)/g, plus(40)],
  ["a comment", /comments\d*\.xml$/, /(<t(?: [^>]*)?>)/g, "$1Not "],
  ["a table's range", /tables\/table/, /(<table [^>]*ref="\w+:[A-Z]+)(\d+)/g, plus(40)],
  ["a pivot table's source", /pivotCacheDefinition/, /(<worksheetSource [^>]*ref="\w+:[A-Z]+)(\d+)/g, plus(40)],
] as const;

/** The file with one stray change each, of every sort that it has a place for. */
export function plantedChanges(bytes, seed) {
  const { pick } = diceOf(seed);
  const source = opened(bytes);
  const texts = source.parts().map((part) => [part, new TextDecoder().decode(source.bytes(part))]);
  const withPart = (part, text) => {
    const file = opened(bytes);
    file.write(part, new TextEncoder().encode(text));
    return file.toBytes();
  };
  const planted = PLANTS.flatMap(([what, parts, pattern, replacement]) => {
    const places = texts.flatMap(([part, text]) =>
      parts.test(part) ? [...text.matchAll(pattern)].map(({ index }) => ({ part, text, index })) : [],
    );
    if (places.length === 0) return [];
    const { part, text, index } = pick(places);
    const changed = text.slice(0, index) + text.slice(index).replace(new RegExp(pattern.source), replacement);
    return changed === text ? [] : { what: `${what} in ${part}`, bytes: withPart(part, changed) };
  });
  return [...planted, { what: "a new part", bytes: withPart("xl/extra.xml", "<extra/>") }];
}
