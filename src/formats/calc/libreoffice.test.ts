import { expect, test } from "vitest";
import { FORMULA_CASES, NEWER_CASES, workbookOfCases } from "../../../test/support/formula-cases.ts";
import { convertedByLibreOffice } from "../../../test/support/libreoffice.ts";
import { cellAt, positionOf } from "./book.ts";
import { audit, calculate } from "./calculation.ts";
import { TRUSTED_FUNCTIONS } from "./functions.ts";
import { valueOfOutcome } from "./outcome.ts";
import { readBook } from "./read.ts";

/** Where LibreOffice goes its own way, this is the result by Excel's documented rules. */
const BY_EXCEL = {
  'E4&""': "TRUE",
  "ROUND(5.015*100,0)": 502,
  "COUNTBLANK(H1:H9)": 9,
  "SUMPRODUCT(A1:A6>5)": 0,
  "{SUM(A1:A6>5)}": 0,
  "WEEKNUM(D4)": 53,
  "YEAR(E3)": 1900,
  "MONTH(E3)": 1,
  "ROWS(Sales[#All])": 4,
  "COUNTA(Sales[#Headers])": 3,
  'COUNTIF(E1:E6,"*")': 3,
  "COUNTIF(E1:E6,TRUE)": 1,
};
/** The engine is wrong on these, so a stored result that differs must be unknown. */
const DOUBTED = ['COUNTIF(A1:A6,">50%")', '"12:30"+0', "VLOOKUP(E3,G1:G6,1)", "EDATE(E3,1)", "AND(E3)"];

const short = (formula) => formula.replaceAll("Data!", "");
const keyOfCase = (formula) => `Cases!A${FORMULA_CASES.findIndex((each) => short(each) === formula) + 1}`;

async function computeBoth() {
  const bytes = workbookOfCases();
  const [converted] = await convertedByLibreOffice("a.xlsx", bytes, "xlsx");
  return { ours: await calculate(await readBook("a.xlsx", bytes)), saved: await readBook("b.xlsx", converted) };
}
let started: ReturnType<typeof computeBoth>;
function both() {
  started ??= computeBoth();
  return started;
}

function isSame(one, other) {
  if (typeof one === "object") return typeof other === "object";
  return typeof one === "string"
    ? one === other
    : typeof other !== "string" && Math.abs(one - other) <= Math.abs(one) * 1e-10;
}

test("what the engine computes is what LibreOffice does", async () => {
  const { ours, saved } = await both();
  const apart = new Set([...Object.keys(BY_EXCEL), ...DOUBTED].map(keyOfCase));
  const computed = [...ours].filter(([key, { state }]) => state !== "unknown" && !apart.has(key));
  const differing = computed
    .map(([key, outcome]) => ({ ...cellAt(saved, positionOf(key)), computed: valueOfOutcome(outcome) }))
    .filter(({ value, computed }) => computed === null || !isSame(computed, value));

  expect(differing).toEqual([]);
  expect(computed.length).toBeGreaterThan(560);
});

test("where LibreOffice differs from Excel, the result is Excel's", async () => {
  const { ours } = await both();
  const results = Object.keys(BY_EXCEL).map((formula) => [formula, valueOfOutcome(ours.get(keyOfCase(formula)))]);

  expect(Object.fromEntries(results)).toEqual(BY_EXCEL);
});

test("what the engine gets wrong is unknown, and fails no workbook", async () => {
  const { outcomes, stale } = await audit((await both()).saved);
  const ofLibreOffice = new Set(Object.keys(BY_EXCEL).map(keyOfCase));

  expect(DOUBTED.filter((formula) => outcomes.get(keyOfCase(formula)).state !== "unknown")).toEqual([]);
  expect([...stale.keys()].filter((key) => !ofLibreOffice.has(key))).toEqual([]);
});

test("functions that are newer than LibreOffice give what Excel documents", async () => {
  const formulas = Object.keys(NEWER_CASES);
  const outcomes = await calculate(await readBook("a.xlsx", workbookOfCases(formulas)));
  const results = formulas.map((formula, at) => [formula, valueOfOutcome(outcomes.get(`Cases!A${at + 1}`))]);

  expect(Object.fromEntries(results)).toEqual(NEWER_CASES);
});

test("no function is trusted without a case", () => {
  const tried = new Set([...FORMULA_CASES, ...Object.keys(NEWER_CASES)].join(" ").match(/[A-Z][A-Z\d.]*(?=\()/g));

  expect([...TRUSTED_FUNCTIONS].filter((name) => !tried.has(name))).toEqual([]);
});
