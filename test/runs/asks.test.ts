import { expect, test } from "vitest";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { ask, asksIn, bound, cannot, draws, judges, met, metBy, statesOf, unmet } from "../support/asks.ts";
import { refuses, says, together } from "../support/model-server.ts";
import { generatorOf, oneStep, studioWith, studioWithSettings } from "../support/studio.ts";
import { byTask, gate, plannedStep, post, statuses, writes } from "./scripts.ts";

const BRIEF = "Write a post on our ferry in under 80 words. Say what a ticket costs, and end with how to book.";
const OPENING = "# The new ferry\n\nOur ferry crosses the sound every hour.\n";
const PRICES = "\n## Prices\n\nA ticket costs four euros.\n";
const BOOKING = "\n## Booking\n\nBook at the quay or by phone.\n";
const WHOLE = OPENING + PRICES + BOOKING;

const ASKS = [
  bound("under 80 words", { length: { max: 79 } }, "Short"),
  ask("what a ticket costs", "Price"),
  ask("end with how to book", "Booking"),
];
const reading = judges({ Price: metBy("A ticket costs four euros."), Booking: metBy("Book at the quay") });

const studioFor = (turns, settings) =>
  studioWithSettings({ reading: true, ...settings }, byTask({ asks: draws(...ASKS), reading, ...turns }));
const request = (clauses) => ({ ...oneStep(post(clauses)), brief: BRIEF });
const named = (studio, name) => studio.model.requests.filter((each) => each.name === name);
/** A writer who gives one text at first, and another once told what is missing. */
const mends = (first, second) => [(request) => writes("post.md", request.last.includes("is not met") ? second : first)];

test("every ask is accounted for: proved by code, or met with a passage that code has found", async () => {
  const studio = await studioFor({ draft: [writes("post.md", WHOLE), says("I put in everything, trust me.")] });

  const project = await studio.run(request());

  expect(project.status).toBe("done");
  expect(project.asks).toMatchObject([
    { id: "ask.1", quote: "under 80 words", state: "proved", basis: "fact", checks: [{ id: "document.length" }] },
    {
      state: "met",
      basis: "opinion",
      evidence: [{ at: { path: "post.md", line: 7 }, text: "A ticket costs four euros." }],
    },
    { state: "met", quote: "end with how to book" },
  ]);
  expect(project.contracts).toEqual([post({ length: { max: 79 } })]);
  const [judge, ...more] = named(studio, "reading");
  expect([Object.keys(asksIn(judge)), more]).toEqual([["Price", "Booking"], []]);
  expect(judge.text).not.toContain("trust me");
  const receipt = await (await studio.files.records(project.id)).readJson("receipt.json");
  expect(receipt).toMatchObject({ asks: project.asks, reading: { summary: "It answers the brief." } });
});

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

test("an ask that was quietly dropped goes back for repair, and is then met", async () => {
  const studio = await studioFor({ draft: mends(OPENING + BOOKING, WHOLE) });

  const project = await studio.run(request());

  expect(project).toMatchObject({ status: "done", tasks: [{}, { key: "draft", repairs: 1 }] });
  expect(statesOf(project).Price).toBe("met");
  expect(await studio.traceOf(project)).toContainEqual(expect.stringContaining("1 unmet ask went back for repair."));
});

test("an ask that stays unmet blocks, until it is waived for good", async () => {
  const studio = await studioFor({ draft: [writes("post.md", OPENING + BOOKING)] });

  const failed = await studio.run(request());

  expect(failed).toMatchObject({
    status: "failed",
    deliverables: [{ status: "rejected" }],
    outputs: [{ draft: true }],
  });
  expect(failed.failure.problem).toMatch(/^“Price” is not met\. It lacks/);
  expect(failed.failure.fix).toContain(`handover waive ${failed.id} ask.2`);
  expect(named(studio, "reading")).toHaveLength(1);

  const waived = await studio.projects.waive(failed.id, { check: "ask.2" });
  expect([waived.status, statesOf(waived).Price]).toEqual(["done", "waived"]);
  expect(named(studio, "reading")).toHaveLength(1);

  const content = `${OPENING}\nIt is blue.\n${BOOKING}`;
  const edited = await studio.settle(studio.projects.edit(failed.id, { path: "post.md", content }));
  expect([edited.status, statesOf(edited).Price]).toEqual(["done", "waived"]);
  const receipt = await (await studio.files.records(failed.id)).readJson("receipt.json");
  expect(receipt.waivers).toMatchObject([{ check: "ask.2" }]);
});

test.each([0, 1, 2])("with maxRepairs %i, an unmet ask goes back so many times", async (maxRepairs) => {
  let drafts = 0;
  const draft = [() => writes("post.md", `${OPENING}\nThis is draft ${++drafts}.\n${BOOKING}`)];
  const studio = await studioFor({ draft });

  const project = await studio.run(request({ maxRepairs }));

  expect([project.status, drafts]).toEqual(["failed", maxRepairs + 1]);
});

test("a repair for an ask that breaks a clause is undone", async () => {
  const tooLong = `${WHOLE}\n${Array.from({ length: 90 }, (_, index) => `word${index}`).join(" ")}.\n`;
  const studio = await studioFor({ draft: mends(OPENING + BOOKING, tooLong) });

  const project = await studio.run(request());

  expect(statesOf(project)).toEqual({ Short: "proved", Price: "unmet", Booking: "met" });
});

test("resuming has an unmet ask repaired, and a hand edit has it judged again", async () => {
  const studio = await studioFor({ draft: mends(OPENING + BOOKING, WHOLE) });
  const [one, other] = [await studio.run(request({ maxRepairs: 0 })), await studio.run(request({ maxRepairs: 0 }))];
  expect([one.status, other.status]).toEqual(["failed", "failed"]);

  const resumed = await studio.settle(studio.projects.resume(one.id));
  const edited = await studio.settle(studio.projects.edit(other.id, { path: "post.md", content: WHOLE }));

  for (const project of [resumed, edited]) expect([project.status, statesOf(project).Price]).toEqual(["done", "met"]);
});

test("checking the same bytes again does not give a model a second chance to relent", async () => {
  let opinion = unmet("No price.");
  const relenting = judges({ Price: () => opinion, Booking: met("Book at the quay") });
  const studio = await studioFor({ draft: [writes("post.md", WHOLE)], reading: relenting });
  const { id } = await studio.run(request({ maxRepairs: 0 }));
  opinion = met("four euros");

  expect((await studio.settle(studio.projects.recheck(id))).status).toBe("failed");
});

test.each([
  [
    "evidence that is not in the work",
    judges({ Price: met("A ticket costs nine euros.") }),
    "did not find the evidence",
  ],
  ["evidence from a research note", judges({ Price: met("Tickets are cheap") }), "did not find the evidence"],
  ["no evidence", judges({ Price: met([]) }), "did not find the evidence"],
  ["a reading that skips it", judges({}), "no verdict"],
  ["a verdict that means nothing", judges({ Price: { verdict: "great" } }), "no verdict"],
  ["a malformed answer", says("Looks fine to me!"), "could not be read"],
  ["a refusal", refuses(401, "Bad key."), "could not be read"],
])("%s leaves an ask not judged, which is shown and does not block", async (_, answer, reason) => {
  const files = together(writes("post.md", WHOLE), writes("research/notes.md", "Tickets are cheap."));
  const studio = await studioFor({ draft: [files], reading: answer });

  const project = await studio.run(request());

  expect(project.status).toBe("done");
  expect(project.asks[1]).toMatchObject({ state: "not-judged", reason: expect.stringContaining(reason) });
});

test("asks that are all met cannot accept work that fails a check", async () => {
  const studio = await studioFor({ draft: [writes("post.md", WHOLE)] });

  const project = await studio.run(request({ terms: ["bicycles"], maxRepairs: 0 }));

  expect([project.status, statesOf(project).Price]).toEqual(["failed", "met"]);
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

test("a clause that is only part of an ask does not prove it", async () => {
  const table = "\n| Stop | Time |\n|---|---|\n| Quay | 9:00 |\n";
  const studio = await studioFor({
    asks: draws(ask("a price table", "Table", { clauses: { tables: { min: 1 } } })),
    draft: [writes("post.md", OPENING + table)],
    reading: judges({ Table: unmet("The table has times, and no prices.") }),
  });

  const project = await studio.run({ ...request({ maxRepairs: 0 }), brief: "A post with a price table." });

  expect(project.checks.find(({ id }) => id === "document.tables").state).toBe("passed");
  expect([project.status, statesOf(project).Table]).toEqual(["failed", "unmet"]);
});

test("asks that share a check are told apart, and waiving one takes only its clause from the contract", async () => {
  const terms = ["ferry", "bicycles", "dogs"].map((term) => bound(term, { terms: [term] }));
  const studio = await studioFor({ asks: draws(...terms), draft: [writes("post.md", WHOLE)] });
  const failed = await studio.run({ ...request({ maxRepairs: 0 }), brief: "Use the words ferry, bicycles and dogs." });
  expect(statesOf(failed)).toEqual({ ferry: "proved", bicycles: "unmet", dogs: "unmet" });

  const once = await studio.projects.waive(failed.id, { check: "ask.2" });
  expect([once.status, statesOf(once)]).toEqual(["failed", { ferry: "proved", bicycles: "waived", dogs: "unmet" }]);

  const twice = await studio.projects.waive(failed.id, { check: "ask.3" });
  expect(twice).toMatchObject({ status: "done", contracts: [post({ terms: ["ferry"] })] });
  expect(twice.contractChanges).toHaveLength(2);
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

test("work that is longer than the window is read in portions, all of it, and evidence may come from any", async () => {
  const paragraphs = Array.from({ length: 900 }, (_, index) =>
    Array.from({ length: 9 }, (_, word) => (index * 9 + word + 50_000).toString(36)).join(" "),
  );
  const text = `${OPENING}${PRICES}\n${paragraphs.join(".\n\n")}.\n${BOOKING}`;
  const studio = await studioFor(
    { asks: draws(...ASKS.slice(1)), draft: [writes("post.md", text)] },
    { contextTokens: 10_000 },
  );

  const project = await studio.run(request());

  const readings = named(studio, "reading").map(({ last }) => last);
  expect(readings.length).toBeGreaterThan(2);
  expect(paragraphs.filter((paragraph) => !readings.some((each) => each.includes(paragraph)))).toEqual([]);
  expect(statesOf(project)).toEqual({ Price: "met", Booking: "met" });
});

test("an agent that says it cannot do an ask is believed: the rest is done, the gap leads, and one waiver accepts", async () => {
  const studio = await studioFor({
    asks: draws(ASKS[2], ask("what a ticket costs", "Price", { clauses: { tables: { min: 1 } } })),
    draft: [together(writes("post.md", OPENING + BOOKING), cannot("What a ticket costs", "No prices were given."))],
  });

  const failed = await studio.run({
    ...generatorOf({ key: "draft", contract: post() }, { key: "polish", dependsOn: ["draft"], contract: post() }),
    brief: BRIEF,
  });

  expect(failed).toMatchObject({
    status: "failed",
    failure: { problem: "An agent could not do “Price”: No prices were given." },
  });
  expect(failed.asks).toMatchObject([
    { state: "met" },
    { state: "unmet", cannot: true, reason: "No prices were given." },
  ]);
  expect(failed.tasks.map(({ status, repairs }) => [status, repairs])).toEqual(Array(3).fill(["done", 0]));
  expect(studio.model.requests.find(({ task }) => task === "polish").last).toContain("cannot be done: No prices");

  const waived = await studio.projects.waive(failed.id, { check: "ask.2" });
  expect([waived.status, statesOf(waived)]).toEqual(["done", { Booking: "met", Price: "waived" }]);
  const caller = { settings: studio.settings, approve: async () => false };
  expect((await verifyHandOver((await studio.handOverTo(waived)).root, caller)).accepted).toBe(true);
});

test("a gap blocks with no judge too, whichever agent names it, and stands until the work changes", async () => {
  let text = OPENING;
  const studio = await studioWith(
    byTask({
      look: [cannot("The price table", "No prices were given.")],
      draft: [() => writes("post.md", text)],
    }),
  );
  const failed = await studio.run(
    generatorOf({ key: "look" }, { key: "draft", dependsOn: ["look"], contract: post() }),
  );
  expect(failed.status).toBe("failed");
  expect(failed.asks.at(-1)).toMatchObject({ text: "The price table", quote: null, state: "unmet", cannot: true });

  expect((await studio.settle(studio.projects.recheck(failed.id))).status).toBe("failed");
  expect((await studio.settle(studio.projects.resume(failed.id))).status).toBe("failed");

  text = WHOLE;
  const resumed = await studio.settle(studio.projects.resume(failed.id));
  expect([resumed.status, resumed.asks.at(-1).state, statuses(resumed).draft]).toEqual(["done", "not-judged", "done"]);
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

test("of two documents, an ask is proved only for the one that it names, and goes back to the one at fault", async () => {
  const studio = await studioFor({
    asks: draws(
      { ...bound("under 80 words", { length: { max: 79 } }, "Short"), about: "post.md" },
      bound("no buses", { avoid: ["buses"] }, "No buses"),
    ),
    a: mends(`${OPENING}\nIt beats the buses.\n`, OPENING),
    b: [writes("fares.md", PRICES)],
    reading: judges({
      "No buses": (work) => (work.includes("buses.") ? unmet("Buses.", { file: "post.md" }) : met("Our ferry")),
    }),
  });

  const project = await studio.run({
    ...generatorOf({ key: "a", contract: post() }, { key: "b", contract: post({ path: "fares.md" }) }),
    brief: "A post of under 80 words and a fare list, with no buses.",
  });

  expect(statesOf(project)).toEqual({ Short: "proved", "No buses": "met" });
  expect(project.tasks.map(({ repairs }) => repairs)).toEqual([0, 1, 0]);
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
