import { expect, test } from "vitest";
import { contextWith, testSettings } from "../../../../test/support/contexts.ts";
import { build, chartOf, picture, saved, withCover } from "../../../../test/support/decks.ts";
import { deckKind } from "../index.ts";

const withoutOffice = () => testSettings({ sofficePath: "/nowhere/soffice" });
const failuresIn = (checks) => checks.flatMap(({ id, findings }) => findings.map(({ problem }) => `${id}: ${problem}`));

async function checkAlone(slides) {
  const files = { "a.png": picture(1), "b.png": picture(90), "c.png": picture(200) };
  const { bytes } = await build(withCover(slides.join("\n\n")), { files });
  return failuresIn(
    await deckKind.checkTarget(saved(bytes, "deck.pptx"), await contextWith({}, { settings: withoutOffice() })),
  );
}

async function checkInProject(slides) {
  const contract = { kind: "deck", path: "deck.pptx" };
  const context = await contextWith({ "deck.md": withCover(slides) }, { contract, settings: withoutOffice() });
  await deckKind.skills[0].run({ source: "deck.md", purpose: "final" }, context);
  return failuresIn(await deckKind.check({ ...context, files: await context.workspace.snapshot() }));
}

const LATE = "## Ferries run late\n\n- Boarding takes too long at both piers\n- One ramp has been closed since March";
const AGENDA = "## Agenda\n\n- Delays\n- Costs\n- Next steps";

test.each([
  ["one slide three times", [LATE, LATE, LATE], "deck.repetition: Slides 2, 3"],
  ["one body under new titles", ["A", "B", "C"].map((title) => LATE.replace("Ferries", title)), "deck.repetition"],
  ["two slides in turn", [LATE, AGENDA, LATE, AGENDA, LATE, AGENDA], "deck.repetition"],
  ["thoughts on a slide", ["## Piers\n\n- <think>Which one?</think> North"], "Slide 2: it has the tag <think>"],
  ["thoughts in the notes", ["## Piers\n\nNorth\n\n<!-- <think>Why?</think> -->"], "its notes have the tag <think>"],
  ["a lost character", ["## Piers\n\nThe caf\ufffd is open"], "deck.control-characters: Slide 2"],
])("a lone deck with %s fails", async (_, slides, failure) => {
  expect(await checkAlone(slides)).toContainEqual(expect.stringContaining(failure));
});

test.each([
  [
    "an agenda before each section",
    ["Delays", "Costs", "Steps"].flatMap((name) => [AGENDA, `## ${name}\n\nOn ${name}`]),
  ],
  ["a build-up", [LATE, `${LATE}\n- Crews are short`, `${LATE}\n- Crews are short\n- Tides matter`]],
  ["a moving highlight", ["Delays", "Costs", "Next steps"].map((item) => AGENDA.replace(item, `**${item}**`))],
  ["a poll", ["Fares", "Seats", "Food"].map((name) => `## ${name}\n\n- Good\n- Fair\n- Poor`)],
  ["pictures under one title", ["a", "b", "c"].map((name) => `## Photos\n\n![A pier](${name}.png)`)],
  ["charts under one title", [1, 2, 3].map((value) => `## Trips\n\n${chartOf("", `| Q1 | ${value} |\n| Q2 | 5 |`)}`)],
  ["tags as code", ["## Tags\n\nModels write `<think>`\n\n```\n</think>\n```\n\nNotes: Point at `<think>`."]],
])("a deck with %s is good work", async (_, slides) => {
  expect(await checkAlone(slides)).toEqual([]);
});

test.each([
  ["## Piers\n\nNorth\n\nNotes: <think>Why?</think> It is nearer.", "deck.thinking-tags: deck.md has the tag <think>"],
  ["## Rate\n\nIt is $\frac{a}{b}$", "deck.control-characters: deck.md has the control character U+000C"],
  ["## Piers\n\nTwo are faster (Okoro et al., 2020)", "document.references: deck.md refers to"],
])("a flaw that building would hide is found in the source: %j", async (slides, failure) => {
  expect(await checkInProject(slides)).toEqual([expect.stringContaining(failure)]);
});
