import { expect, test } from "vitest";
import { asWrittenIn } from "./quotes.ts";

const TEXT =
  "## Prices\n\nA **return** ticket costs €4, and\nchildren don’t pay. 票价为四欧元，儿童免费。Café “Quay” ***";

test.each([
  ["the very words", "ticket costs €4", "ticket costs €4"],
  [
    "words without their markup, case or line breaks",
    "a return ticket costs 4 and children",
    "A **return** ticket costs €4, and\nchildren",
  ],
  ["straight quotation marks for curly ones", "children don't pay", "children don’t pay"],
  ["an accent that is composed otherwise", 'Cafe\u0301 "Quay"', "Café “Quay"],
  ["Chinese with other punctuation", "四欧元,儿童免费", "四欧元，儿童免费"],
  ["words around an ellipsis", "Prices … ticket", "Prices\n\nA **return** ticket"],
  ["signs alone", "***", "***"],
])("a quotation is found by %s", (_, quote, written) => {
  expect(asWrittenIn(TEXT)(quote)).toBe(written);
});

test.each(["ticket costs €5", "A ticket costs €4", "ticket … Prices", "", " ", "…", "!?"])(
  "%j is not in the text",
  (quote) => {
    expect(asWrittenIn(TEXT)(quote)).toBeNull();
  },
);
