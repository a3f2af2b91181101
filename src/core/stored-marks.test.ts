import { expect, test } from "vitest";
import { textOfInlines } from "../formats/content/notation.ts";
import { markedRuns } from "./stored-marks.ts";

const runsOf = (text) => markedRuns(text).map(({ start, end, kind, label }) => [text.slice(start, end), label ?? kind]);

test("what a reader marks is found again, with its words and without its signs", () => {
  const stored = textOfInlines([
    { type: "text", text: "It costs " },
    { type: "text", text: "40", struck: true },
    { type: "text", text: "25." },
    { type: "comment", author: "Ada", text: "Wrong: see [3]." },
    { type: "text", text: "The margin is 61%.", hidden: true },
    { type: "picture", alt: "A pier" },
  ]);

  expect(runsOf(stored)).toEqual([
    ["It costs ", undefined],
    ["40", "struck"],
    ["25. ", undefined],
    ["Wrong: see [3].", "Comment by Ada"],
    ["The margin is 61%.", "hidden"],
    ["A pier", "Picture"],
  ]);
});

test("signs that mark nothing stay as they are", () => {
  const text = "About ~5 [sic], ~~open\n[hidden: open\n[Comments follow]";

  expect(runsOf(text)).toEqual([[text, undefined]]);
});
