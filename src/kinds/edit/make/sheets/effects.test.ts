import { expect, test } from "vitest";
import { editSheets, straysOf } from "../../../../../test/support/edits/sheets.ts";
import { workbookOf } from "../../../../../test/support/workbooks.ts";

test("the figures of a new column are told under the heading that it brings", async () => {
  const original = workbookOf({
    Sales: [
      ["Region", "Q2"],
      ["North", 120],
    ],
  });

  const { bytes, changes } = await editSheets(original, [{ op: "set", at: "Sales!C1", values: [["Q3"], [135]] }]);

  expect(changes[0].effect.grid.after[0]).toEqual(["", "Q3"]);
  expect(await straysOf(original, bytes, changes)).toEqual([]);
});
