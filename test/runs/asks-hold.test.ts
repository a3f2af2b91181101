// Ways in which a known gap could slip into accepted work, or an ask could be lost.
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ask, bound, cannot, draws, judges, met, metBy, statesOf, unmet } from "../support/asks.ts";
import { refuses, says, together } from "../support/model-server.ts";
import { generatorOf, oneStep, studioWithSettings } from "../support/studio.ts";
import { ASKS, BOOKING, BRIEF, OPENING, PRICES, reading, WHOLE } from "./ferry.ts";
import { byTask, plannedStep, post, writes } from "./scripts.ts";

const DOGS = "\n## Dogs\n\nDogs travel free.\n";
const chart = (type, title) =>
  `\n\`\`\`chart\ntype: ${type}\ntitle: ${title}\n\n| Month | Count |\n|---|---|\n| May | 3 |\n| June | 4 |\n\`\`\`\n`;
const request = (clauses, brief = BRIEF) => ({ ...oneStep(post({ maxRepairs: 0, ...clauses })), brief });
async function setUp(own, settings) {
  const turns = { asks: draws(...ASKS), reading, ...own };
  const studio = await studioWithSettings({ reading: true, ...settings }, byTask(turns));
  const revise = (id, text, answer, ...change) => {
    turns.follow_up = says({ ...answer, steps: [plannedStep("change", { revises: "d1" })] });
    turns.change = change;
    return studio.settle(studio.projects.revise(id, { text }));
  };
  return { studio, turns, revise };
}

test("waiving one ask after a typo fix on disk does not clear the other unmet ask", async () => {
  const { studio } = await setUp({ draft: [writes("post.md", OPENING)] });
  const failed = await studio.run(request());
  expect(statesOf(failed)).toEqual({ Short: "proved", Price: "unmet", Booking: "unmet" });
  await appendFile(join(studio.settings.home, "projects", failed.id, "post.md"), "\n");
  const project = await studio.projects.waive(failed.id, { check: "ask.2" });
  expect(project.status).toBe("failed");
});

test.each([
  ["a refusal", refuses(401, "Bad key.")],
  ["invented evidence", judges({ Price: met("A ticket costs nine euros."), Booking: met("Book at the quay") })],
])("an ask found unmet is not cleared by a cosmetic repair and then %s", async (_, second) => {
  let [drafts, readings] = [0, 0];
  const { studio } = await setUp({
    draft: [() => writes("post.md", `${OPENING}\nThis is draft ${++drafts}.\n${BOOKING}`)],
    reading: (request) =>
      readings++ === 0 ? reading(request) : typeof second === "function" ? second(request) : second,
  });
  const project = await studio.run(request({ maxRepairs: 2 }));
  expect([project.status, statesOf(project).Price]).toEqual(["failed", "unmet"]);
  expect(project.asks[1].reason).toContain("before the last change");
});

test("task.cannot is not cleared by a blank line, or by resuming after one, when no judge runs", async () => {
  const { studio } = await setUp(
    { draft: [together(writes("post.md", OPENING), cannot("The price table", "No prices were given."))] },
    { reading: false },
  );
  const failed = await studio.run(request());
  expect(failed.status).toBe("failed");
  const project = await studio.settle(studio.projects.edit(failed.id, { path: "post.md", content: `${OPENING}\n` }));
  expect(project.status).toBe("failed");
  expect((await studio.settle(studio.projects.resume(failed.id))).status).toBe("failed");
});

test("a new task.cannot is not swallowed by an ask waived earlier", async () => {
  const { studio, revise, turns } = await setUp({ draft: [writes("post.md", OPENING + BOOKING)] });
  const failed = await studio.run(request());
  await studio.projects.waive(failed.id, { check: "ask.2" });
  turns.reading = judges({ Booking: metBy("Book at the quay"), Dogs: metBy("Dogs travel free.") });
  const project = await revise(
    failed.id,
    "Add a section on dogs, from the attached leaflet.",
    { asks: [ask("a section on dogs", "Dogs")] },
    together(
      writes("post.md", OPENING + DOGS + BOOKING),
      cannot("The price of a kennel on board", "The leaflet is unreadable there."),
    ),
  );
  expect(project.status).toBe("failed");
});

test("a follow-up that adds a pie chart keeps the ask for the bar chart", async () => {
  const { studio, revise } = await setUp({
    asks: draws(ask("a bar chart of sales", "Sales chart", { clauses: { charts: { min: 1, type: "bar" } } })),
    draft: [writes("post.md", OPENING + chart("bar", "Sales"))],
    reading: judges({ "Sales chart": metBy("title: Sales"), "Cost chart": metBy("title: Costs") }),
  });
  const first = await studio.run(request({}, "A post with a bar chart of sales."));
  expect(first.status).toBe("done");
  const project = await revise(
    first.id,
    "Also add a pie chart of costs.",
    { asks: [ask("a pie chart of costs", "Cost chart", { clauses: { charts: { min: 1, type: "pie" } } })] },
    writes("post.md", OPENING + chart("pie", "Costs")),
  );
  expect(statesOf(project)["Sales chart"]).toBe("unmet");
});

test("a follow-up's minimum keeps the brief's compatible maximum", async () => {
  const { studio, revise } = await setUp({ draft: [writes("post.md", WHOLE)] });
  const first = await studio.run(request());
  const long = `${WHOLE}\n${Array.from({ length: 120 }, (_, i) => `word${i}`).join(" ")}.\n`;
  const project = await revise(
    first.id,
    "Make it at least 40 words.",
    { asks: [bound("at least 40 words", { length: { min: 40 } }, "Min")] },
    writes("post.md", long),
  );
  expect(statesOf(project).Short).toBe("unmet");
});

test("a user's weaker, compatible clause does not delete the ask", async () => {
  const { studio } = await setUp({
    asks: draws(
      ask("a bar chart of sales", "Sales chart", { clauses: { charts: { min: 1, type: "bar" } } }),
      ask("A post", "Post"),
    ),
    draft: [writes("post.md", OPENING + chart("pie", "Costs"))],
    reading: judges({ "Sales chart": metBy("title: Sales"), Post: met("Our ferry") }),
  });
  const project = await studio.run({
    ...request({}, "A post with a bar chart of sales."),
    contract: post({ charts: { min: 1 }, maxRepairs: 0 }),
  });
  expect(project.status).toBe("failed");
});

test("two charts, one of them a pie, are accepted", async () => {
  const { studio } = await setUp({
    asks: draws(
      bound("two charts", { charts: { min: 2 } }),
      bound("one of them a pie chart", { charts: { min: 1, type: "pie" } }),
    ),
    draft: [writes("post.md", OPENING + chart("bar", "Sales") + chart("pie", "Costs"))],
  });
  const project = await studio.run(request({}, "A post with two charts, one of them a pie chart."));
  expect(project.status).toBe("done");
});

test("the plan review keeps a length that the user typed while rewording its ask", async () => {
  const { studio } = await setUp({ draft: [writes("post.md", WHOLE)] });
  const waiting = await studio.run({ ...request(), reviewPlan: true });
  const steps = [plannedStep("draft", { contract: post({ length: { max: 10 }, maxRepairs: 0 }) })];
  const asks = [
    { id: "ask.1", text: "At most 10 words" },
    { id: "ask.2", text: "Price" },
    { id: "ask.3", text: "Booking" },
  ];
  const project = await studio.settle(studio.projects.start(waiting.id, steps, asks));
  expect(project.contracts).toMatchObject([{ length: { max: 10 } }]);
});

test("a follow-up's ask that the next follow-up undid is not still met", async () => {
  const { studio, revise, turns } = await setUp({ draft: [writes("post.md", WHOLE)] });
  const first = await studio.run(request());
  turns.reading = judges({
    Price: metBy("four euros"),
    Booking: metBy("Book at the quay"),
    "What the follow-up asks for": metBy("Dogs travel free."),
  });
  await revise(first.id, "Add a section on dogs.", {}, writes("post.md", OPENING + DOGS + PRICES + BOOKING));
  const project = await revise(
    first.id,
    "Mention the phone first.",
    { asks: [ask("the phone first", "Phone")] },
    writes("post.md", `${WHOLE}\nPhone first.\n`),
  );
  expect(statesOf(project)["What the follow-up asks for"]).toBe("unmet");
});

test("a follow-up whose asks are unreadable but which withdraws one is still accounted for", async () => {
  const { studio, revise } = await setUp({ draft: [writes("post.md", WHOLE)] });
  const first = await studio.run(request());
  const project = await revise(
    first.id,
    "Drop the price, and add a section on dogs.",
    { asks: "a section on dogs", withdrawn: [{ id: "ask.2", quote: "Drop the price" }] },
    writes("post.md", OPENING + BOOKING),
  );
  expect(project.asks.some(({ revision }) => revision === 2)).toBe(true);
});

test.each(["post.md", "Files", "e", "A … euros"])("“%s” is no evidence of a price", async (evidence) => {
  const { studio } = await setUp({
    draft: [writes("post.md", `${OPENING + BOOKING}\nWe take euros.\n`)],
    reading: judges({ Price: met(["A ticket costs four euros.", evidence]), Booking: met("Book at the quay") }),
  });
  const project = await studio.run(request());
  expect(statesOf(project).Price).toBe("not-judged");
});

test("a follow-up that an agent cannot do takes one waiver", async () => {
  const { studio, revise } = await setUp({ draft: [writes("post.md", WHOLE)] });
  const first = await studio.run(request());
  const failed = await revise(
    first.id,
    "Add last year's figures.",
    { asks: [ask("last year's figures", "Figures")] },
    cannot("Figures", "None given."),
  );
  const project = await studio.projects.waive(failed.id, { check: "ask.4" });
  expect(project.status).toBe("done");
});

test("a gap goes to the ask that it is about", async () => {
  const { studio } = await setUp({
    asks: draws(
      bound("ferry", { terms: ["ferry"] }, "Uses the word ferry"),
      ask("what a ticket costs", "States the ticket price"),
    ),
    draft: [together(writes("post.md", OPENING), cannot("Give the fare for the ferry", "No prices were given."))],
    reading: judges({ "States the ticket price": unmet("No price.") }),
  });
  const project = await studio.run(request());
  expect(statesOf(project)["Uses the word ferry"]).toBe("proved");
});

test("a secret in the work does not reach the asks", async () => {
  const secret = "sk-test-0123456789abcdefghij";
  const { studio } = await setUp(
    {
      draft: [writes("post.md", `${OPENING}\nA ticket with code ${secret} costs four euros.\n${BOOKING}`)],
      reading: judges({ Price: met("A ticket … four euros"), Booking: met("Book at the quay") }),
    },
    { secrets: [secret] },
  );
  const project = await studio.run(request());
  expect(statesOf(project).Price).toBe("met");
  expect(JSON.stringify(project.asks)).not.toContain(secret);
});

test("files work goes back for an unmet ask", async () => {
  const { studio } = await setUp({
    asks: draws(ASKS[1]),
    draft: [
      (request) =>
        writes(
          "fares.txt",
          request.last.includes("is not met") ? "A ticket costs four euros.\n" : "Nothing yet here.\n",
        ),
    ],
  });
  const project = await studio.run({ ...generatorOf({ key: "draft" }), brief: BRIEF });
  expect(project.status).toBe("done");
});

test("a follow-up that failed in planning is not dropped by the next one", async () => {
  const { studio, revise, turns } = await setUp({ draft: [writes("post.md", WHOLE)] });
  const first = await studio.run(request());
  turns.follow_up = refuses(401, "Bad key.");
  await studio.settle(studio.projects.revise(first.id, { text: "Add a section on dogs." }));
  const project = await revise(
    first.id,
    "Also mention the phone.",
    { asks: [ask("mention the phone", "Phone")] },
    writes("post.md", `${WHOLE}\nPhone first.\n`),
  );
  expect(project.asks.some(({ revision }) => revision === 2)).toBe(true);
});

test("a budget that runs out in the repair does not accept the unmet ask", async () => {
  let drafts = 0;
  const { studio } = await setUp({
    draft: [
      () => writes("post.md", `${OPENING}\nThis is draft ${++drafts}.\n${BOOKING}`),
      () => says("Done.", { cost: drafts > 1 ? 500 : 0 }),
    ],
  });
  const project = await studio.run(request({ maxRepairs: 2 }));
  expect([project.status, statesOf(project).Price]).toEqual(["failed", "unmet"]);
  expect(project.asks[1].reason).toContain("before the last change");
});

test("waiving an export's ask does not clear another unmet ask", async () => {
  const { studio } = await setUp({
    asks: draws(ask("a Word file with our letterhead", "Letterhead", { clauses: { exports: ["docx"] } }), ASKS[1]),
    draft: [writes("post.md", OPENING)],
    reading: judges({ Letterhead: unmet("No letterhead."), Price: unmet("No price.") }),
  });
  const failed = await studio.run(request({}, `${BRIEF} Give me a Word file with our letterhead.`));
  const project = await studio.projects.waive(failed.id, { check: "ask.1" });
  expect(project.status).toBe("failed");
});
