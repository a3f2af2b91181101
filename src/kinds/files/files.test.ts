import { expect, test } from "vitest";
import { contextWith } from "../../../test/support/contexts.ts";
import { filesKind } from "./index.ts";

async function problemsOf(path, content) {
  const context = await contextWith({ [path]: content }, { contract: { kind: "files" }, written: [path] });
  return (await filesKind.check(context)).flatMap(({ findings }) => findings.map(({ problem }) => problem));
}

test.each([
  ["rate.tex", "The rate is\n$a \times b$.", String.raw`U+0009 where \times seems to be meant on line 2`],
  ["shops.csv", "Shop,Sales\nQuay\0,10", "a NUL (U+0000) on line 2"],
  ["notes.txt", "\x1b[31mLate\x1b[0m", "an escape character (U+001B) on line 1"],
])("control characters in %s are sent back", async (path, content, problem) => {
  expect(await problemsOf(path, content)).toEqual([expect.stringContaining(problem)]);
});

test.each([
  ["Makefile", "all: $(A)\n\to $(B)\r\n"],
  ["licence.txt", "Page one.\n\f\nPage two."],
  ["blob.bin", new Uint8Array([65, 0, 1, 8])],
])("%s is good work", async (path, content) => {
  expect(await problemsOf(path, content)).toEqual([]);
});
