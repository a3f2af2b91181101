import { expect, test } from "vitest";
import { patternOf, says } from "./phrase-pattern.ts";

test.for([
  ["Add task", "➕ ADD  TASK!"],
  ["Sign up", "Sign-up"],
  ["Don't save", "Don’t save"],
  ["Cafe\u0301", "Café"],
  ["Score: 0", "Score 0"],
  ["Total $1200", "Total: $1,200.00"],
  ["12.50", "€12.5"],
  ["-5", "Balance −$5"],
  ["Total 5", "Total - 5"],
  ["2031-05-20", "Due 2031-05-20"],
  ["14:30", "at 14:30"],
  ["添加", "添加任务"],
  ["+", "+"],
])("“%s” is recognised in “%s”", ([words, text]) => {
  expect(says(text, patternOf(words))).toBe(true);
});

test.for([
  ["Add", "Address"],
  ["Active", "Inactive"],
  ["Score: 1", "Score: 10"],
  ["Score: 1", "Score: -1"],
  ["Total 12", "Total 12.50"],
  ["5", "1.5"],
  ["200", "1,200"],
  ["-5", "5"],
  ["1 2", "12"],
  ["C++", "C#"],
  ["+", "−"],
])("“%s” is not found in “%s”", ([words, text]) => {
  expect(says(text, patternOf(words))).toBe(false);
});
