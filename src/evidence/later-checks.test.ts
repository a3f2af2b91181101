import { expect, test } from "vitest";
import { sparingAccepted } from "./later-checks.ts";

const result = (id, more) => ({
  id,
  target: "a.md",
  required: true,
  state: "failed",
  files: [{ path: "a.md", sha256: "1" }],
  ...more,
});
const passed = (id, more) => result(id, { state: "passed", ...more });

test.each([
  ["were accepted before it existed", "document.maths", [passed("document.length")], false],
  ["were accepted with it as a warning", "document.maths", [result("document.maths", { required: false })], false],
  ["were accepted with it", "document.maths", [passed("document.maths")], true],
  ["have changed", "document.maths", [passed("document.length", { files: [{ path: "a.md", sha256: "2" }] })], true],
  ["were never accepted", "document.alt-text", [], true],
  ["have a wrong figure", "document.figures", [passed("document.length")], true],
])("a failed check on bytes that %s", (_, id, accepted, required) => {
  expect(sparingAccepted([result(id)], accepted)).toEqual([result(id, { required })]);
});
