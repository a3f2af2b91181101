import { expect, test } from "vitest";
import { workbookOf } from "../../../test/support/workbooks.ts";
import { readBook } from "./read.ts";
import { recalculate } from "./recalculate.ts";

const f = (formula) => ({ xml: `<f>${formula}</f>` });

test("a workbook is recomputed in a thread, with other inputs if they are given", async () => {
  const book = await readBook(
    "a.xlsx",
    workbookOf({ "My plan": [[1, f("A1/3"), f("B1/0"), f("C1+1"), f("TODAY()"), f("F1")]] }),
  );

  expect(Object.fromEntries(await recalculate(book, new Map([["My plan!A1", 2]])))).toMatchObject({
    "My plan!B1": { state: "value", value: 2 / 3 },
    "My plan!D1": { state: "error", error: "#DIV/0!", root: "My plan!C1" },
    "My plan!E1": { state: "unknown" },
    "My plan!F1": { state: "cycle" },
  });
});
