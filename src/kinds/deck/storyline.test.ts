import { expect, test } from "vitest";
import { build, chartOf, withCover } from "../../../test/support/decks.ts";
import { COMPONENTS } from "../../core/components/list.ts";
import { deckKind } from "./index.ts";

const list = (title, count = 2) => `## ${title}\n\n${"- A point that needs saying\n".repeat(count)}`;
const adviceOn = async (...slides) => (await build(withCover(slides.join("\n")))).advice;

test("whoever plans the storyline is told of every component, and a researcher is not", async () => {
  const guide = await deckKind.guidanceAhead({ kind: "deck" }, "strategist", { template: "paper" });

  for (const { name } of COMPONENTS) expect(guide).toContain(`: ${name}\n`);
  expect(guide).toContain("the paper theme");
  expect(await deckKind.guidanceAhead({ kind: "deck" }, "researcher", {})).toBe("");
});

test("the writer hears of three slides of one form in a row", async () => {
  expect(await adviceOn(list("One"), list("Two"), list("Three"))).toEqual([
    expect.stringContaining("Slides 2 to 4 all have one form (text)"),
  ]);
});

test("a chart between lists, or one list that continues, is not monotonous", async () => {
  expect(await adviceOn(list("One"), list("Two"), `## Trips\n\n${chartOf("")}\n`, list("Three"))).toEqual([]);
  expect(await adviceOn(list("Long", 40))).toEqual([]);
});
