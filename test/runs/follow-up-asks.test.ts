import { expect, test } from "vitest";
import { ask, asksIn, bound, cannot, draws, judges, met, metBy, statesOf } from "../support/asks.ts";
import { says, together } from "../support/model-server.ts";
import { oneStep, studioWithSettings } from "../support/studio.ts";
import { byTask, plannedStep, post, writes } from "./scripts.ts";

const OPENING = "# The new ferry\n\nOur ferry crosses the sound every hour.\n";
const PRICES = "\n## Prices\n\nA ticket costs four euros.\n";
const DOGS = "\n## Dogs\n\nDogs travel free.\n";

const reading = judges({
  Price: metBy("A ticket costs four euros.", { local: true }),
  Calm: met("The new ferry"),
  Dogs: metBy("Dogs travel free.", { local: true }),
  Plainer: met("+The ferry goes hourly."),
});

/** A finished project, and a way to revise it: the planner says `answer` of the asks, and the agent writes `text`. */
async function ferryPost(draft = writes("post.md", OPENING + PRICES)) {
  const turns = {
    asks: draws(
      bound("under 80 words", { length: { max: 79 } }, "Short"),
      ask("the price", "Price"),
      ask("calm", "Calm"),
    ),
    draft: [draft],
    reading,
  };
  const studio = await studioWithSettings({ reading: true }, byTask(turns));
  const first = await studio.run({
    ...oneStep(post({ maxRepairs: 0 })),
    brief: "A calm post in under 80 words, with the price.",
  });
  const revise = (words, answer, text) => {
    turns.follow_up = says({ ...answer, steps: [plannedStep("change", { revises: "d1" })] });
    turns.change = [writes("post.md", text)];
    return studio.settle(studio.projects.revise(first.id, { text: words }));
  };
  const lastReading = () => studio.model.requests.findLast(({ name }) => name === "reading");
  return { studio, first, revise, lastReading };
}

test("a follow-up adds asks, earlier ones carry over, and only what changed is judged again", async () => {
  const { revise, lastReading } = await ferryPost();

  const project = await revise("Mention dogs.", { asks: [ask("dogs", "Dogs")] }, OPENING + DOGS + PRICES);

  expect(project.status).toBe("done");
  expect(project.asks.map(({ id, state, revision }) => [id, state, revision])).toEqual([
    ["ask.1", "proved", 1],
    ["ask.2", "met", 1],
    ["ask.3", "met", 1],
    ["ask.4", "met", 2],
  ]);
  expect(Object.keys(asksIn(lastReading()))).toEqual(["Calm", "Dogs"]);
  expect(project.asks[1].evidence).toMatchObject([{ at: { line: 11 } }]);
});

test("an earlier ask is judged again when anything in its evidence's section changes", async () => {
  const { revise, lastReading } = await ferryPost();

  await revise("Mention dogs.", { asks: [ask("dogs", "Dogs")] }, `${OPENING + PRICES}\nThat was last year.\n${DOGS}`);

  expect(Object.keys(asksIn(lastReading()))).toContain("Price");
});

test("a follow-up that loses what the brief asked for is not done", async () => {
  const { revise } = await ferryPost();

  const project = await revise("Mention dogs.", { asks: [ask("dogs", "Dogs")] }, OPENING + DOGS);

  expect(project).toMatchObject({ status: "failed", acceptedRevision: 1 });
  expect(statesOf(project).Price).toBe("unmet");
});

test("only the user's own words withdraw an ask, and its clause goes with it", async () => {
  const { revise } = await ferryPost();
  const withdrawn = [
    { id: "ask.1", quote: "length no longer matters" },
    { id: "ask.2", quote: "drop the price" },
  ];

  const project = await revise("Length no longer matters.", { withdrawn }, OPENING);

  expect(statesOf(project)).toEqual({ Price: "unmet", Calm: "met", "What the follow-up asks for": "not-judged" });
  expect(project.contracts).toEqual([post({ maxRepairs: 0 })]);
  expect(project.contractChanges).toContain("The ask “Short” is withdrawn by “Length no longer matters”");
});

test("a new figure takes the place of the ask that gave the old one", async () => {
  const { revise } = await ferryPost();
  const asks = [bound("up to 200 words", { length: { max: 200 } }, "Longer")];

  const project = await revise("You may use up to 200 words.", { asks }, OPENING + PRICES + DOGS);

  expect(project).toMatchObject({ status: "done", contracts: [{ length: { max: 200 } }] });
  expect(statesOf(project)).toEqual({ Price: "met", Calm: "met", Longer: "proved" });
});

test("a model cannot loosen a length by words that state no figure", async () => {
  const { revise } = await ferryPost();
  const asks = [bound("a bit longer", { length: { max: 900 } }, "Longer")];

  const project = await revise("Make it a bit longer.", { asks }, OPENING + PRICES + DOGS);

  expect(project.contracts).toMatchObject([{ length: { max: 79 } }]);
});

test("a change is judged once, against the text as it was", async () => {
  const { revise, lastReading } = await ferryPost();
  const plainer = `# The new ferry\n\nThe ferry goes hourly.\n${PRICES}`;

  const changed = await revise("Make it plainer.", { asks: [ask("plainer", "Plainer", { change: true })] }, plainer);
  expect(statesOf(changed).Plainer).toBe("met");
  expect(lastReading().last).toContain("-Our ferry crosses the sound every hour.");

  const later = await revise("Mention dogs.", { asks: [ask("dogs", "Dogs")] }, plainer + DOGS);
  expect(statesOf(later).Plainer).toBe("met");
  expect(Object.keys(asksIn(lastReading()))).not.toContain("Plainer");
});

test("a follow-up that supplies what was missing closes the gap", async () => {
  const { first, revise } = await ferryPost(
    together(writes("post.md", OPENING), cannot("the price", "None was given.")),
  );
  expect(first.status).toBe("failed");

  const project = await revise("It costs four euros.", {}, OPENING + PRICES);

  expect([project.status, statesOf(project).Price]).toEqual(["done", "met"]);
});

test("restoring a revision restores its asks, and their ids are never given again", async () => {
  const { studio, first, revise } = await ferryPost();
  await revise("Mention dogs.", { asks: [ask("dogs", "Dogs")] }, OPENING + PRICES + DOGS);

  const restored = await studio.settle(studio.projects.restore(first.id, 1));
  expect(restored.asks).toEqual(first.asks);

  const next = await revise("Dogs after all.", { asks: [ask("dogs", "Dogs")] }, OPENING + DOGS + PRICES);
  expect(next.asks.at(-1).id).toBe("ask.5");
});
