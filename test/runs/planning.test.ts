import { expect, test } from "vitest";
import { testSettings } from "../support/contexts.ts";
import { says } from "../support/model-server.ts";
import { oneStep, studioOn, studioWith } from "../support/studio.ts";
import { byTask, plannedStep, post, words, writes } from "./scripts.ts";

const planOf = (...steps) => says({ title: "Fast reviews", steps });

test("a free-text brief is planned in one strong call, and its own length wins over the planner's", async () => {
  const plan = planOf(
    plannedStep("draft", { contract: post({ length: { min: 10, max: 20 }, tone: "warm", maxRepairs: 9 }) }),
  );
  const studio = await studioWith(byTask({ plan, draft: [writes("post.md", words(100))] }));

  const project = await studio.run({ brief: "Write about 100 words on code review." });

  expect(project).toMatchObject({ status: "done", title: "Fast reviews" });
  expect(project.tasks.map(({ key }) => key)).toEqual(["research", "draft", "polish"]);
  expect(project.contracts).toMatchObject([post({ length: { min: 90, max: 110 } })]);
  expect(project.contracts[0].maxRepairs).toBeUndefined();
  expect(studio.model.requests.filter(({ model }) => model === "strong")).toHaveLength(1);
  expect(await studio.traceOf(project)).toContain(
    "Clauses of a proposed contract were not valid, and are dropped: tone.",
  );
});

test("a stated length holds even when the planner proposes no contract", async () => {
  const plan = planOf(plannedStep("draft", { instruction: "Write essay.md." }));
  const studio = await studioWith(byTask({ plan, draft: [writes("essay.md", words(10))] }));

  const project = await studio.run({ brief: "Write an essay of at least 600 words." });

  expect(project.review.issues).toEqual(["essay.md has 10 words; the contract asks for at least 600."]);
});

test("a plan in a code fence, with thinking and prose around it, is used", async () => {
  const json = JSON.stringify({ title: "T", steps: [plannedStep("draft", { contract: post() })] });
  const plan = says(`<think>Hmm.</think>Here it is:\n\`\`\`json\n${json}\n\`\`\`\nEnjoy.`);
  const studio = await studioWith(byTask({ plan, draft: [writes("post.md", words(10))] }));

  expect((await studio.run({ brief: "Write a note." })).status).toBe("done");
});

test("a planner that never gives a plan fails the project with the reason, and resume plans again", async () => {
  let plan = says("{}");
  const studio = await studioWith(byTask({ plan: () => plan, draft: [writes("post.md", words(10))] }));

  const failed = await studio.run({ brief: "Write a note." });
  expect(failed).toMatchObject({ status: "failed", tasks: [], failure: { fix: expect.any(String) } });

  plan = planOf(plannedStep("draft", { contract: post() }));
  expect((await studio.settle(studio.projects.resume(failed.id))).status).toBe("done");
});

test("the user's contract replaces the planner's", async () => {
  const studio = await studioWith(
    byTask({ plan: planOf(plannedStep("draft", { contract: post() })), draft: [writes("mine.md", words(10))] }),
  );

  const project = await studio.run({ brief: "Write a post.", contract: post({ path: "mine.md" }) });

  expect(project).toMatchObject({ status: "done", contracts: [post({ path: "mine.md" })] });
});

test("a plan under review spends nothing until it is started, as the user edited it", async () => {
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(10))] }));

  const waiting = await studio.run({ ...oneStep(post({ length: { min: 500 } })), reviewPlan: true });
  expect(waiting.status).toBe("waiting");
  expect(studio.model.requests).toEqual([]);

  const started = await studio.settle(studio.projects.start(waiting.id, [plannedStep("draft", { contract: post() })]));
  expect(started).toMatchObject({ status: "done", tasks: [{ key: "draft" }] });
});

test("inputs are filled in as text, once", async () => {
  const studio = await studioWith(byTask({ "On {{brief}}": [writes("post.md", words(10))] }));
  const request = oneStep(post(), {
    title: "On {{inputs.product}}",
    instruction: "{{inputs.product}} × {{inputs.count}}",
  });
  request.generator.inputs = {
    type: "object",
    properties: { product: { type: "string" }, count: { type: "integer", default: 3 } },
  };

  await studio.run({ ...request, inputs: { product: "{{brief}}" } });

  expect(studio.model.requests[0].last).toContain("# Task: On {{brief}}\n{{brief}} × 3");
});

test("an input that the generator does not take is named in the notes and the trace", async () => {
  const studio = await studioWith(byTask({}));
  const { brief, generator } = oneStep();
  const inputs = { type: "object", properties: { audience: { type: "string" } } };

  const project = await studio.run({
    brief,
    generator: { ...generator, inputs },
    inputs: { audience: "a", audeince: "b" },
  });

  expect(project.notes).toEqual(['The input "audeince" is not used: generator "test" takes audience.']);
  expect(await studio.traceOf(project)).toContain(project.notes[0]);
});

const needsProduct = { ...oneStep().generator, inputs: { type: "object", required: ["product"] } };
const namedByInput = oneStep(post({ path: "{{inputs.name}}.md" })).generator;

test.each([
  [{ brief: " \n" }, "The brief is empty."],
  [{ brief: "x".repeat(20_001) }, "the limit is 20,000"],
  [{ brief: "x", generatorId: "nope" }, 'There is no generator "nope".'],
  [{ brief: "x", generator: needsProduct }, "product needs an answer"],
  [{ brief: "x", generator: namedByInput, inputs: { name: "../out" } }, "inside the project"],
  [{ brief: "x", attachments: ["../../etc"] }, "There is no upload"],
  [{ brief: "x", template: "nope" }, "no template or theme"],
])("bad request %# is refused with its cause, and nothing is stored", async (request, problem) => {
  const studio = await studioWith();

  await expect(studio.projects.create(request)).rejects.toMatchObject({
    problem: expect.stringContaining(problem),
    fix: expect.any(String),
  });
  expect((await studio.projects.list()).items).toEqual([]);
});

test("with no model, a project is refused with the ways to get one", async () => {
  const studio = await studioOn(testSettings());

  await expect(studio.projects.create({ brief: "x" })).rejects.toMatchObject({
    kind: "setup",
    fix: expect.stringMatching(/OpenRouter.*Ollama.*LM Studio.*llama\.cpp/),
  });
});

test.each([
  ["promises no document", planOf(plannedStep("a"), plannedStep("b"))],
  ["gives no plan at all", says("{}")],
])("when the planner %s, a brief that states a length is still held to it", async (_, plan) => {
  const studio = await studioWith(byTask({ plan, "Write it": [writes("document.md", words(10))] }));

  const project = await studio.run({ brief: "Describe the sun in about 150 words." });

  expect(project.review.issues).toEqual([expect.stringContaining("document.md has 10 words")]);
});
