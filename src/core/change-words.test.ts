import { expect, test } from "vitest";
import { changeInWords } from "./change-words.ts";

test("a long change is told by the words that differ", () => {
  const before = Array.from({ length: 30 }, (_, at) => `Week ${at} | 10`).join("\n");

  expect(changeInWords({ action: "replace", where: "Slide 3, chart", before, after: `${before}\nWeek 30 | 12` })).toBe(
    "Slide 3, chart: nothing → “Week 30 | 12”",
  );
});
