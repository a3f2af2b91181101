import { expect, test } from "vitest";
import { awkwardDeck } from "../../../../test/support/edits/awkward-deck.ts";
import { contract } from "../../../../test/support/edits/contract.ts";
import { unnoticedMutations } from "../../../../test/support/edits/mutations.ts";
import { salesWorkbook } from "../../../../test/support/edits/sales-workbook.ts";
import * as sheets from "../../../../test/support/edits/sheets.ts";
import * as slides from "../../../../test/support/edits/slides.ts";
import * as word from "../../../../test/support/edits/word.ts";

const [SEED, COUNT] = [2, 80];

test.each([
  { name: "Word file", ...word, edit: word.editWord, made: contract },
  { name: "deck", ...slides, edit: slides.editDeck, made: awkwardDeck },
  { name: "workbook", ...sheets, edit: sheets.editSheets, made: salesWorkbook },
])("any stray change to what a $name had fails the proof", async ({ made, edit, randomOperations, straysOf }) => {
  const original = await made();
  const { bytes, changes } = await edit(original, await randomOperations(original, SEED, 8));
  const prove = (edited) => straysOf(original, edited, changes);

  expect(await prove(bytes)).toEqual([]);
  expect(await unnoticedMutations(original, bytes, prove, { seed: SEED, count: COUNT })).toEqual({
    tried: COUNT,
    missed: [],
  });
});
