import { expect, test } from "vitest";
import { kinds as served } from "../../kinds/index.ts";
import { viewerFor } from "../outputs/registry.ts";
import { contractInWords, kinds } from "./index.ts";

test("the page words every kind's contracts as the receipt does", () => {
  const wording = (all) => Object.fromEntries(all.map(({ id, inWords }) => [id, inWords]));

  expect(wording(kinds)).toEqual(wording(served));
});

test("a contract of a kind that the page does not know is still named", () => {
  expect(contractInWords({ kind: "poem", path: "ode.txt" })).toEqual(["Work of the kind “poem” at ode.txt"]);
});

test("a deck opens as slides even where it was promised as a mere file, and an unknown file only downloads", () => {
  const slides = { kind: "pptx", path: "talk.pptx" };
  const promisedAs = (kind) => viewerFor(slides, [{ contract: { kind }, targets: [slides.path] }]);

  expect(promisedAs("deck")).not.toBeNull();
  expect(promisedAs("files")).toBe(promisedAs("deck"));
  expect(viewerFor({ kind: "file", path: "a.bin" })).toBeNull();
});
