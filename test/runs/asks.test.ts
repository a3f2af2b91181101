import { expect, test } from "vitest";
import { ask, asksIn, bound, draws, judges, met, statesOf, unmet } from "../support/asks.ts";
import { refuses, says, together } from "../support/model-server.ts";
import { generatorOf } from "../support/studio.ts";
import { ASKS, BOOKING, mends, named, OPENING, PRICES, request, studioFor, WHOLE } from "./ferry.ts";
import { post, writes } from "./scripts.ts";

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
