import { expect, test } from "vitest";
import { boxFigures } from "./figure-boxes.ts";

/** The offset at which each figure is boxed, on a page of one line whose letters are one unit wide. */
function offsetsOn(text, ...figures) {
  const boxes = text.split("").map((letter, left) => (letter.trim() ? { left, top: 0, width: 1, height: 1 } : null));
  const entries = figures.map(([text, form, context = ""], number) => ({ number, text, form, context }));
  const found = boxFigures(entries, { text, boxes });
  return entries.map(({ number }) => found.get(number)?.left);
}

test("the same number is told apart by the words beside it, whatever order the slide is drawn in", () => {
  const page = "Costs fell 12% Sales rose 12%";
  expect(offsetsOn(page, ["12%", "sentence", "Sales rose 12%"], ["12%", "sentence", "Costs fell 12%"])).toEqual([
    26, 11,
  ]);
});

test("a figure is not found in a longer number, a share or a source's number", () => {
  expect(offsetsOn("15 5.2 5% [5] 1 5", ["15", "table"], ["5", "table"])).toEqual([0, 16]);
});

test("a figure that could be in two places gets no box", () => {
  expect(offsetsOn("Piers 14 page 14", ["14", "table"])).toEqual([undefined]);
});

test("a chart's value is boxed on its label, and never on the scale of a chart without labels", () => {
  expect(offsetsOn("20 17.5", ["20", "chart"], ["17.5", "chart"])).toEqual([0, 3]);
  expect(offsetsOn("0 10 20", ["20", "chart"], ["17.5", "chart"])).toEqual([undefined, undefined]);
});
