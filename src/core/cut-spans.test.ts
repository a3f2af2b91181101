import { expect, test } from "vitest";
import { cutAt } from "./cut-spans.ts";

test("each piece keeps its styles and the sign before it, and loses the spaces at its ends", () => {
  const spans = [{ text: "Book ", bold: true }, { text: "in -> " }, { text: "Test", italic: true }, { text: " => " }];

  expect(cutAt(spans, /->|=>/)).toEqual([
    { sign: "", spans: [{ text: "Book ", bold: true }, { text: "in" }] },
    { sign: "->", spans: [{ text: "Test", italic: true }] },
    { sign: "=>", spans: [] },
  ]);
});
