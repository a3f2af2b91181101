import { expect, test } from "vitest";
import { ask, bound, draws, judges, met, statesOf, unmet } from "../support/asks.ts";
import { says } from "../support/model-server.ts";
import { studioWith } from "../support/studio.ts";
import { ASKS, BRIEF, named, OPENING, request, studioFor, WHOLE } from "./ferry.ts";
import { gate, plannedStep, post, writes } from "./scripts.ts";

test("a planner draws the asks in the call that plans, and its agents are told of them", async () => {
  const steps = [plannedStep("draft", { contract: post({ length: { min: 500 } }) })];
  const studio = await studioFor({
    plan: says({ title: "Ferry", asks: ASKS, steps }),
    draft: [writes("post.md", WHOLE)],
  });

  const project = await studio.run({ brief: BRIEF });

  expect(statesOf(project)).toEqual({ Short: "proved", Price: "met", Booking: "met" });
  expect(studio.model.requests.flatMap(({ name }) => name ?? [])).toEqual(["plan", "reading"]);
  expect(studio.model.requests.find(({ task }) => task === "draft").last).toContain("- Short\n- Price\n- Booking");
});

test("a generator's first task does not wait for the asks, and is still checked against them", async () => {
  const drawn = gate(draws(bound("no mention of buses", { avoid: ["buses"] })));
  const finished = gate(says("Written."));
  const studio = await studioFor({
    asks: drawn,
    draft: [writes("post.md", `${OPENING}\nIt beats the buses.\n`), finished],
  });

  const opening = studio.projects.create({ ...request({ maxRepairs: 0 }), brief: "A post with no mention of buses." });
  await Promise.all([drawn.reached, finished.reached]);
  finished.open();
  drawn.open();
  const project = await studio.settle(opening);

  expect(project.status).toBe("failed");
  expect(project.asks).toMatchObject([{ state: "unmet", basis: "fact", reason: expect.stringContaining("buses") }]);
});

test("with one slot, the asks are drawn and the tasks run all the same", async () => {
  const studio = await studioFor({ draft: [writes("post.md", WHOLE)] }, { concurrency: 1 });

  expect(statesOf(await studio.run(request()))).toEqual({ Short: "proved", Price: "met", Booking: "met" });
});

test("where a model finds no length in the brief, what patterns had read is taken back", async () => {
  const studio = await studioFor({ asks: draws(ASKS[1]), draft: [writes("post.md", WHOLE)] });

  const project = await studio.run({ ...request({ length: { min: 10 } }), brief: `Write 500 words. ${BRIEF}` });

  expect(project).toMatchObject({ status: "done", contracts: [post({ length: { min: 10 } })] });
});

test("with the reading off, no call is made for asks, and those of generators and contracts are listed as not judged", async () => {
  const studio = await studioWith(writes("post.md", WHOLE), says("Done."));
  const { generator } = request({ asks: ["End with how to book"] });
  const inputs = { type: "object", properties: { reader: { type: "string" } } };

  const project = await studio.run({
    brief: "Write a post in under 80 words.",
    generator: { ...generator, inputs, asks: ["Suits {{inputs.reader}}"] },
    inputs: { reader: "commuters" },
  });

  expect(project.status).toBe("done");
  expect(project.asks.map(({ text, quote, state }) => [text, quote, state])).toEqual([
    ["Has at most 79 words", "Write a post in under 80 words.", "proved"],
    ["Everything else that the brief asks for", "Write a post in under 80 words.", "not-judged"],
    ["Suits commuters", null, "not-judged"],
    ["End with how to book", null, "not-judged"],
  ]);
});

test("when the brief cannot be split, it is judged as a whole", async () => {
  const whole = judges({ "Everything else that the brief asks for": unmet("There is no price.") });
  const studio = await studioFor({ asks: says("Sorry?"), draft: [writes("post.md", OPENING)], reading: whole });

  const project = await studio.run(request({ maxRepairs: 0 }));

  expect(project.status).toBe("failed");
  expect(project.asks.map(({ state }) => state)).toEqual(["proved", "unmet"]);
});

test("an ask or a clause that the user never wrote binds nothing", async () => {
  const studio = await studioFor({
    asks: draws(
      ask("include a poem", "Poem"),
      bound("WRITE A POST, on our ferry", { length: { min: 900 } }, "Long"),
      bound("what a ticket costs", { terms: ["fare zones"] }, "Price"),
      bound("how to book", { slides: { min: 3 } }, "Booking"),
    ),
    draft: [writes("post.md", WHOLE)],
  });

  const project = await studio.run(request());

  expect(project).toMatchObject({ status: "done", contracts: [post()] });
  expect(project.asks.map(({ text, quote, basis }) => [text, quote, basis])).toEqual([
    ["Long", "Write a post on our ferry", "opinion"],
    ["Price", "what a ticket costs", "opinion"],
    ["Booking", "how to book", "opinion"],
    ["Everything else that the brief asks for", BRIEF, "opinion"],
  ]);
  expect(await studio.traceOf(project)).toContain("The ask “Poem” is left out: you did not write its words.");
});

test("the user's contract wins over the brief clause by clause, and the brief adds what it leaves out", async () => {
  const asks = draws(ASKS[0], bound("a ticket", { terms: ["ticket"] }, "Term"));
  const studio = await studioFor({ asks, draft: [writes("post.md", WHOLE)] });

  const project = await studio.run({ ...request(), contract: post({ length: { max: 200 } }) });

  expect(project.contracts).toEqual([post({ length: { max: 200 }, terms: ["ticket"] })]);
  expect(statesOf(project)).toEqual({ Term: "proved" });
  expect(await studio.traceOf(project)).toContain("The ask “Short” gives way to the contract, which is your own.");
});

test("an attached specification is seen by whoever draws and judges the asks", async () => {
  const asks = draws(
    bound("follow the attached specification", { headings: ["Booking"] }, "Has a Booking section"),
    ASKS[1],
  );
  const studio = await studioFor({ asks, draft: [writes("post.md", WHOLE)] });
  const attachments = [await studio.upload("spec.md", "# Rules\n\nEvery post has a section named Booking.\n")];

  const project = await studio.run({ ...request(), brief: `${BRIEF} Follow the attached specification.`, attachments });

  expect(project.asks[0]).toMatchObject({ state: "proved", evidence: [{ at: { line: 9 } }] });
  for (const name of ["asks", "reading"]) expect(named(studio, name)[0].last).toContain("a section named Booking");
});

test("the plan review shows the asks, and what the user makes of them is what counts", async () => {
  const edited = judges({ "Names the fare": met("four euros"), "Is cheerful": unmet("It is flat.") });
  const studio = await studioFor({ draft: [writes("post.md", WHOLE)], reading: edited });
  const waiting = await studio.run({ ...request({ maxRepairs: 0 }), reviewPlan: true });
  expect([waiting.status, statesOf(waiting)]).toEqual([
    "waiting",
    { Short: "pending", Price: "pending", Booking: "pending" },
  ]);

  const asks = [{ id: "ask.2", text: "Names the fare" }, { id: "ask.3", text: "Booking" }, { text: "Is cheerful" }];
  const project = await studio.settle(studio.projects.start(waiting.id, undefined, asks));

  expect(statesOf(project)).toEqual({ Booking: "not-judged", "Names the fare": "met", "Is cheerful": "unmet" });
  expect(project.contracts).toEqual([post({ maxRepairs: 0 })]);
  expect(project.contractChanges).toEqual([
    "The user removed the ask “Short”",
    "The user reworded the ask “Price” as “Names the fare”",
  ]);
});

test("a length that the user changes in the plan review is not reported as the brief's, proved", async () => {
  const studio = await studioFor({ draft: [writes("post.md", WHOLE)] });
  const waiting = await studio.run({ ...request(), reviewPlan: true });

  const steps = [plannedStep("draft", { contract: post({ length: { max: 500 } }) })];
  const project = await studio.settle(studio.projects.start(waiting.id, steps));

  expect(statesOf(project)).toEqual({ Price: "met", Booking: "met" });
  expect(project.contractChanges).toEqual(["The ask “Short” gives way to the contract"]);
});

test.each([
  ["Write a report with a bar chart of sales.", "document.charts"],
  ["Write a post in German.", "document.language"],
])("with no model to draw the asks, “%s” is still held to its clause", async (brief, id) => {
  const studio = await studioWith(
    writes("post.md", `${WHOLE}\nThe crossing takes a quarter of an hour, whatever the weather.\n`),
    says("Done."),
  );

  const project = await studio.run({ ...request({ maxRepairs: 0 }), brief });

  expect(project.status).toBe("failed");
  expect(project.asks[0]).toMatchObject({ state: "unmet", quote: brief, checks: [{ id }] });
});

test("stopping while the asks are drawn keeps the run, and resuming judges the brief as a whole", async () => {
  const drawn = gate(draws(...ASKS));
  const whole = judges({ "What the brief asks for": met("Our ferry") });
  const studio = await studioFor({ asks: drawn, draft: [writes("post.md", WHOLE)], reading: whole });
  const { id } = await studio.projects.create({ ...request(), brief: "A post on our ferry." });
  await drawn.reached;

  await studio.projects.stop(id);
  expect((await studio.projects.settled(id)).status).toBe("stopped");
  drawn.open();

  const project = await studio.settle(studio.projects.resume(id));
  expect([project.status, statesOf(project)]).toEqual(["done", { "What the brief asks for": "met" }]);
});

test("a small model gives its reading, but neither draws nor judges asks", async () => {
  const harsh = says({ verdict: "needs-work", summary: "No.", asks: [{ id: "ask.2", ...unmet("No paragraphs.") }] });
  const studio = await studioFor({ draft: [writes("post.md", WHOLE)], reading: harsh }, { contextTokens: 8192 });

  const project = await studio.run(request());

  expect(project).toMatchObject({ status: "done", reading: { verdict: "needs-work" } });
  expect(project.asks).toMatchObject([
    { state: "proved" },
    { state: "not-judged", reason: expect.stringContaining("too small") },
  ]);
  expect(named(studio, "asks")).toEqual([]);
});
