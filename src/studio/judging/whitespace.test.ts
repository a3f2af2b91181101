import { expect, test } from "vitest";
import { readTheSame } from "./whitespace.ts";

test.each([
  ["a.md", "# A\n\nOne two.", "\n#  A \n\n\n\nOne\n  two. \n\n"],
  ["a.md", "One.\n\nTwo.", "One.\r\n\r\n\u00a0\r\n\r\nTwo.\u00a0"],
  ["a.md", "| a | b |\n|-|-|\n| 1 | 2 |", "| a   | b |\n| - | - |\n| 1   | 2 |"],
  ["a.py", "if a:\n  b()", "if a:  \n  b()\n\n"],
  ["a.txt", "One two.\n\nThree.", "One  two.\n\n\n\nThree.\n"],
])("in %s, %j and %j read the same", async (path, before, after) => {
  expect(await readTheSame(path, before, after)).toBe(true);
});

test.each([
  ["a.md", "One. Two.", "One.\n\nTwo."],
  ["a.md", "- a\n- b", "- a\n  - b"],
  ["a.md", "```\nif a:\nb()\n```", "```\nif a:\n  b()\n```"],
  ["a.md", "A note book.", "A notebook."],
  ["a.md", "[A](https://a.example)", "[A](https://b.example)"],
  ["a.py", "if a:\n  b()", "if a:\n    b()"],
  ["a.txt", "One. Two.", "One.\n\nTwo."],
])("in %s, a reader tells %j from %j", async (path, before, after) => {
  expect(await readTheSame(path, before, after)).toBe(false);
});
