import { existsSync, mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../src/core/spend.ts";
import { calls, refuses, says, stalls } from "../support/model-server.ts";
import { generatorOf, oneStep, studioOn, studioWith, studioWithSettings } from "../support/studio.ts";
import { byTask, gate, post, statuses, words, writes } from "./scripts.ts";

const chain = () => generatorOf({ key: "a" }, { key: "b", dependsOn: ["a"] }, { key: "c", dependsOn: ["b"] });
const eachWrites = (...keys) => Object.fromEntries(keys.map((key) => [key, [writes(`${key}.md`, words(5))]]));

test("a task starts when its own dependencies end, not when its layer does", async () => {
  const slow = gate(writes("slow.md", "Slow."));
  const next = () => {
    slow.open();
    return writes("next.md", "Next.");
  };
  const studio = await studioWith(byTask({ ...eachWrites("quick"), slow: [slow], next: [next] }));

  const project = await studio.run(
    generatorOf({ key: "slow" }, { key: "quick" }, { key: "next", dependsOn: ["quick"] }),
  );

  expect(project.status).toBe("done");
  expect(project.outputs).toHaveLength(3);
});

test("when a task fails its dependants are skipped, and resume runs only what had not finished", async () => {
  let broken = true;
  const b = ({ turn }) =>
    broken ? refuses(400, "Content refused.") : turn === 0 ? writes("b.md", "B.") : says("Done.");
  const studio = await studioWith(byTask({ ...eachWrites("a", "c"), b }));

  const failed = await studio.run(chain());
  expect(statuses(failed)).toMatchObject({ a: "done", b: "failed", c: "skipped" });
  expect(failed.failure.problem).toMatch(/2 of 4 tasks did not finish.*Content refused/s);

  broken = false;
  const resumed = await studio.settle(studio.projects.resume(failed.id));
  expect(resumed.status).toBe("done");
  expect(resumed.runId).not.toBe(failed.runId);
  expect(studio.model.requests.filter(({ task }) => task === "a")).toHaveLength(2);
});

test.each([
  ["pause", "paused"],
  ["stop", "stopped"],
])("%s interrupts a stalled model, keeps the work so far, and can be resumed", async (action, status) => {
  const stall = gate(stalls());
  let turns = [writes("post.md", words(5)), stall];
  const studio = await studioWith(({ turn }) => (typeof turns[turn] === "function" ? turns[turn]() : turns[turn]));
  const { id } = await studio.projects.create(oneStep(post()));
  await stall.reached;

  await studio.projects[action](id);

  expect(await studio.projects.settled(id)).toMatchObject({
    status,
    outputs: [{ path: "post.md" }],
    tasks: [{}, { status: "pending" }],
  });
  turns = [says("It was finished already.")];
  expect((await studio.settle(studio.projects.resume(id))).status).toBe("done");
});

test("a second studio on the same home leaves live work alone, and can stop it", async () => {
  const held = gate(says("Done."));
  const first = await studioWith(held);
  const { id } = await first.projects.create(oneStep(post()));
  await held.reached;

  const second = await studioOn(first.settings, { works: "own" });

  expect((await second.projects.get(id)).status).toBe("running");
  await second.projects.stop(id);
  expect((await first.projects.settled(id)).status).toBe("stopped");
});

test("parallel tasks near the cap pass the budget by one call at most, and a higher budget resumes them", async () => {
  const keys = ["a", "b", "c", "d", "e", "f"];
  const studio = await studioWith(({ task, turn }) =>
    turn === 0 ? writes(`${task}.md`, task, { cost: 0.3, delayMs: 20 }) : says("Done.", { cost: 0.3 }),
  );

  const spent = await studio.run({ ...generatorOf(...keys.map((key) => ({ key }))), budget: 1 });

  expect(spent).toMatchObject({ status: "over-budget", cost: 1.2 });
  await expect(studio.projects.resume(spent.id)).rejects.toMatchObject({ code: "over-budget" });
  const resumed = await studio.settle(studio.projects.resume(spent.id, { budget: 20 }));
  expect(resumed.status).toBe("done");
  expect(resumed.cost).toBeCloseTo(resumed.tasks.reduce((sum, { cost }) => sum + (cost ?? 0), 0));
});

test("where the price is unknown, tokens are the budget", async () => {
  const limits = { ...DEFAULT_LIMITS, tokens: 5000 };
  const studio = await studioWithSettings({ limits }, ({ turn }) =>
    writes(`${turn}.md`, "More.", { usage: { input: 1900, output: 100 } }),
  );

  expect(await studio.run(oneStep())).toMatchObject({ status: "over-budget", cost: null, tokens: { total: 6000 } });
});

test("a budget of tokens that the user named holds until they name another", async () => {
  const usage = { input: 1900, output: 100 };
  const studio = await studioWith(writes("post.md", "Words.", { usage }), says("Done."));
  const { id } = await studio.run({ ...oneStep(), budgetTokens: 1000 });

  await expect(studio.projects.resume(id)).rejects.toMatchObject({ code: "over-budget" });
  expect((await studio.settle(studio.projects.resume(id, { budgetTokens: 9000 }))).status).toBe("done");
});

test("a wrong key ends the run with its cause and remedy, and the key is nowhere", async () => {
  const key = "sk-very-secret-key";
  const studio = await studioWithSettings({ secrets: [key] }, () => refuses(401, `Incorrect API key: ${key}`));

  const project = await studio.run(chain());

  expect(project).toMatchObject({ status: "failed", failure: { code: "wrong-key", kind: "setup" } });
  expect(studio.model.requests).toHaveLength(1);
  expect(JSON.stringify([project, await studio.events.list(project.id)])).not.toContain(key);
});

test("a researcher who goes round in circles does not fail the project", async () => {
  const limits = { ...DEFAULT_LIMITS, stepsPerTask: 3 };
  const find = ({ turn }) => calls("web_search", { query: `try ${turn}` });
  const studio = await studioWithSettings({ limits }, byTask({ find, ...eachWrites("a") }));

  const project = await studio.run(
    generatorOf({ key: "find", role: "researcher", skills: ["web.search"] }, { key: "a", dependsOn: ["find"] }),
  );

  expect(project.status).toBe("done");
});

test("best quality lifts every task one tier", async () => {
  const studio = await studioWith(byTask(eachWrites("a", "b")));

  await studio.run({ ...generatorOf({ key: "a" }, { key: "b", tier: "strong", dependsOn: ["a"] }), quality: "best" });

  expect(studio.model.requests.map(({ model }) => model)).toEqual(["standard", "standard", "strong", "strong"]);
});

test("following a project from the middle loses and repeats no event", async () => {
  const studio = await studioWith(byTask(eachWrites("a", "b", "c")));
  const { id } = await studio.projects.create(chain());

  const followed = [];
  for await (const item of studio.events.follow(id, 1, new AbortController().signal)) {
    if (item.type === "trace") followed.push(item.event);
    if (item.event?.kind === "status") break;
  }

  expect(followed).toEqual((await studio.events.list(id)).slice(1));
});

test("projects are listed newest first, in pages, and searched as text", async () => {
  const studio = await studioWith(byTask(eachWrites("draft")));
  for (const title of ["One", "100% two", "Three"]) await studio.run({ ...oneStep(), title });

  const first = await studio.projects.list({ limit: 2 });
  const second = await studio.projects.list({ limit: 2, after: first.next });

  expect([...first.items, ...second.items].map(({ title }) => title)).toEqual(["Three", "100% two", "One"]);
  expect(second.next).toBeNull();
  await expect(studio.projects.list({ after: "2" })).rejects.toMatchObject({ code: "bad-cursor" });
  expect((await studio.projects.list({ search: "%" })).items).toMatchObject([{ title: "100% two" }]);
});

test("deleting a running project stops it and removes its files", async () => {
  const held = gate(says("Done."));
  const studio = await studioWith(writes("post.md", "Secret."), held);
  const { id } = await studio.projects.create(oneStep(post()));
  await held.reached;

  await studio.projects.remove(id);

  await expect(studio.projects.get(id)).rejects.toMatchObject({ code: "no-such-project" });
  expect(
    ["projects", "records", "blobs"].filter((folder) => existsSync(`${studio.settings.home}/${folder}/${id}`)),
  ).toEqual([]);
});

test("a run that cannot even be closed in good order still ends", async () => {
  const held = gate(says("Done."));
  const studio = await studioWith(writes("post.md", "Words."), held);
  const { id } = await studio.projects.create(oneStep(post()));
  await held.reached;
  // Every job reads the grants before anything else, and a folder in their place cannot be read.
  mkdirSync(`${studio.settings.home}/grants/${id}.json`, { recursive: true });

  held.open();

  expect(await studio.projects.settled(id)).toMatchObject({
    status: "failed",
    failure: { problem: expect.stringContaining("EISDIR") },
  });
});
