import { expect, test } from "vitest";
import { startDemo } from "../../src/studio/demo.ts";
import { testSettings } from "../support/contexts.ts";
import { stalls } from "../support/model-server.ts";
import { oneStep, studioOn, studioWith } from "../support/studio.ts";
import { byTask, plannedStep, post, words, writes } from "./scripts.ts";

const formOf = (inputs) => ({ ...oneStep(post()).generator, name: "Release note", inputs });
const RELEASE_NOTE = formOf({
  type: "object",
  required: ["product"],
  additionalProperties: false,
  properties: {
    tone: { type: "string", default: "plain" },
    product: { type: "string" },
    channel: { enum: ["email", "blog"] },
    items: { type: "integer", minimum: 1 },
  },
});
const order = (inputs, brief = "Announce it.") => ({ brief, generator: RELEASE_NOTE, inputs, reviewPlan: true });

test.each([
  [{ product: "  " }, "product needs an answer"],
  [{ product: "" }, "product needs an answer"],
  [{ product: "Kettle", channel: "fax" }, 'channel is "fax", but must be email or blog'],
  [{ product: "Kettle", items: "0" }, "items is 0, but must be at least 1"],
  [{ product: "Kettle", items: "many" }, 'items is "many", but must be a whole number'],
  [{ product: "Kettle", colour: "red" }, "colour is unknown (known: tone, product, channel, items)"],
])("the inputs %j are refused in plain words", async (inputs, fault) => {
  const studio = await studioWith();

  await expect(studio.projects.create(order(inputs))).rejects.toThrow(`generator "test": ${fault}.`);
});

test("an optional input of spaces takes its default, and one left empty on purpose does not", async () => {
  const studio = await studioWith();
  const generator = { ...RELEASE_NOTE, steps: [{ ...RELEASE_NOTE.steps[0], instruction: "Tone: {{inputs.tone}}." }] };
  const instructionWith = async (tone) =>
    (await studio.run({ ...order({ product: "Kettle", tone }), generator })).tasks.find(({ key }) => key === "draft")
      .instruction;

  expect([await instructionWith("  "), await instructionWith("")]).toEqual(["Tone: plain.", "Tone: ."]);
});

test("a project made from a form alone is named after its main answer", async () => {
  const studio = await studioWith();

  const project = await studio.run(order({ tone: "warm", product: "Kettle" }, "Release note\nProduct: Kettle"));

  expect(project.title).toBe("Release note: Kettle");
});

test("a plan that was stopped under review waits for review again, and one that was started does not", async () => {
  const studio = await studioWith(stalls(), writes("post.md", words(10)), { text: "Written." });
  const { projects } = studio;
  const { id } = await studio.run({ ...oneStep(post()), reviewPlan: true });

  await projects.stop(id);
  expect((await studio.settle(projects.resume(id))).status).toBe("waiting");
  expect(studio.model.requests).toEqual([]);

  await projects.start(id);
  await expect.poll(() => studio.model.requests.length).toBe(1);
  await projects.pause(id);
  expect((await studio.settle(projects.resume(id))).status).toBe("done");
  expect((await studio.settle(projects.runAgain(id))).status).toBe("waiting");
});

test("a writer is told that a reviewed contract holds over the brief", async () => {
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(10))] }));
  const { id } = await studio.run({ ...oneStep(post()), brief: "A 1200-word post.", reviewPlan: true });

  await studio.settle(studio.projects.start(id, [plannedStep("draft", { contract: post({ length: { max: 20 } }) })]));

  expect(studio.model.requests[0].last).toMatch(/at most 20 words.*the contract holds/s);
});

test("a plan whose contracts no file can meet is refused before any work", async () => {
  const studio = await studioWith();
  const { id } = await studio.run({ ...oneStep(post()), reviewPlan: true });
  const steps = [
    plannedStep("draft", { contract: post({ length: { min: 200, max: 300 } }) }),
    plannedStep("edit", { dependsOn: ["draft"], contract: post({ length: { min: 700 } }) }),
  ];

  await expect(studio.projects.start(id, steps)).rejects.toThrow(/200 to 300 words in post\.md.*at least 700 words/);
  expect((await studio.projects.get(id)).status).toBe("waiting");
});

test("a recorded example that is paused plays on with no model set, also after a restart", async () => {
  const settings = testSettings();
  const first = await studioOn(settings);
  const { id } = await startDemo(first, "document");
  await first.projects.pause(id);
  await first.projects.resume(id);
  const isUnderWay = async () => (await first.projects.get(id)).tasks.some(({ status }) => status === "done");
  await expect.poll(isUnderWay).toBe(true);
  await first.close();

  const second = await studioOn(settings);
  expect((await second.projects.get(id)).status).toBe("stopped");
  expect(await second.settle(second.projects.resume(id))).toMatchObject({ status: "done", recorded: true });
});
