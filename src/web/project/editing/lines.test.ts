import { expect, test } from "vitest";
import { asStored, asTyped, lineFollower } from "./lines.ts";

test.each(["", "a", "a\nb\n", "\uFEFFa\r\nb\r\n", "a\r\nb\nc\rd"])("an untouched file keeps its bytes: %j", (file) => {
  expect(asStored(asTyped(file), file)).toBe(file);
});

test("an untouched line keeps its own ending, and a new one gets the file's usual ending", () => {
  expect(asStored("new\na\nb\nC\nd\n", "a\r\nb\nc\r\nd\r\n")).toBe("new\r\na\r\nb\nC\r\nd\r\n");
});

test.each([
  ["moved down", "x\ny\na\nb\nc\nd", 5],
  ["rewritten", "x\na\nb\nC\nd", 4],
  ["rewritten with the line above", "a\nB\nC\nd", 3],
  ["removed", "a\nb\nd", 3],
  ["removed with all else", "", 1],
])("a line is followed when it is %s", (_, after, line) => {
  expect(lineFollower("a\nb\nc\nd", after)(3)).toBe(line);
});
