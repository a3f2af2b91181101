import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { writeXlsx } from "../ooxml/workbook.ts";
import { readFile } from "../read.ts";
import { worksheetOfCsv } from "./csv-worksheet.ts";

const converted = (text) => writeXlsx([worksheetOfCsv("a.csv", Buffer.from(text)).worksheet]);
const cellsOf = async (text) => (await readWorkbook(Buffer.from(converted(text))))[0].data.slice(1);

test("dates become date cells in the order that their column proves", async () => {
  expect(await cellsOf("Day,Units\n15/01/2025,12\n02/03/2025 18:00,7")).toEqual([
    [new Date("2025-01-15Z"), 12],
    [new Date("2025-03-02T18:00Z"), 7],
  ]);
});

test("identifiers stay text", async () => {
  expect(await cellsOf("Part,Lot,Agent,Card\n12E3,12E3,007,4111111111111111\nAB12,45E2,120,5500000000000004")).toEqual([
    ["12E3", "12E3", "007", "4111111111111111"],
    ["AB12", "45E2", "120", "5500000000000004"],
  ]);
});

test("dates that could be read in two ways stay text, and that is said", () => {
  expect(worksheetOfCsv("a.csv", Buffer.from("Day,Units\n01/02/2025,1"))).toMatchObject({
    worksheet: {
      rows: [
        ["Day", "Units"],
        ["01/02/2025", { value: 1 }],
      ],
    },
    notes: [expect.stringContaining("could be")],
  });
});

test("the workbook gives the same table as its CSV file", async () => {
  const text = "Team;Day;Cost;Hours\nGarden;15.01.2025;1.234,50 €;37:30\nKitchen;20.02.2025;1.200 €;8:00";
  const [ours, theirs] = [await readFile("a.xlsx", converted(text)), await readFile("a.csv", Buffer.from(text))];

  expect(ours.tables[0].rows).toEqual(theirs.tables[0].rows);
  expect(ours.tables[0].columns).toEqual(theirs.tables[0].columns);
});

test.each(["", "\n", ",,\n,,"])("a CSV file without values (%j) is refused", (text) => {
  expect(() => converted(text)).toThrow(expect.objectContaining({ code: "empty-file" }));
});
