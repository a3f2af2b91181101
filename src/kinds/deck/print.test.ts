import { expect, test } from "vitest";
import { pdfOf } from "../../../test/support/files.ts";
import { box, pptxOf } from "../../../test/support/slides.ts";
import { notesOnPrint } from "./print.ts";

const deck = pptxOf([box("Revenue was 1,204,500 euros"), box("48 drivers on 12 lines")]);

test("a figure that the print of a slide lacks is named, and one that a line breaks is not", async () => {
  const pdf = pdfOf(["Revenue was 1,204,\n500 euros on 48 lines", "drivers on 12 lines"]);

  expect(await notesOnPrint("a.pptx", deck, pdf)).toEqual(["The PDF lacks figures of slide 2: 48."]);
});

test("so are those of a slide that was not printed", async () => {
  expect(await notesOnPrint("a.pptx", deck, pdfOf(["1,204,500"]))).toEqual([
    "The PDF lacks figures of slide 2: 48 and 12.",
  ]);
});
