import { expect, test } from "vitest";
import { contextWith, testSettings } from "../../../test/support/contexts.ts";
import { build, chartOf, SHORT_DECK } from "../../../test/support/decks.ts";
import { modelSettings, modelsFor, says, startModel } from "../../../test/support/model-server.ts";
import { blocks } from "../../core/standing.ts";
import { readSlides } from "../../formats/pptx/slide-text.ts";
import { addAttachment } from "../../sources/attachments.ts";
import { withHandles } from "../../sources/handles.ts";
import { SourceCache } from "../../sources/source-cache.ts";
import { editKind } from "./index.ts";
import { change } from "./make/change.ts";
import { originalRecordOf } from "./spec/files.ts";

const contract = { kind: "edit", path: "plan.pptx" };

/** A user's deck with an attached table. `mark` is that of its first row. */
async function project() {
  const asks = [{ id: "ask.1", text: "Add the trips", quote: null, revision: 1, inForce: true }];
  const context = await contextWith({}, { contract, asks });
  await context.records.write(originalRecordOf(contract.path), (await build(SHORT_DECK)).bytes);
  const bytes = Buffer.from("Quarter,Trips\nQ1,1250\nQ2,1500\n");
  const source = await addAttachment({ name: "trips.csv", bytes }, context);
  const text = await (await SourceCache.of(context.sources)).read(source);
  const [, mark] = /1250.*?\[\^(\w+)\]/.exec(withHandles(text, text.parts[0]));
  const add = (markdown, more = {}) => change([{ operation: { op: "add", markdown }, ...more }], context);
  return { context, mark, add };
}

test("the figures of new slides are held to the sources that their marks name, each change with its own footnotes", async () => {
  const { context, mark, add } = await project();
  const chart = chartOf("source: attachment:trips.csv", "| Q1 | 1250 |\n| Q2 | 1500 |");

  const right = await add(
    `## Trips\n\n- Q1 had 1,250 trips[^${mark}]\n- Twice that is 2,500[^a]\n\n[^a]: \`= 1250 * 2\`\n\n## Trend\n\n${chart}`,
  );
  const alsoRight = await add(`## Half\n\n- Half of Q1 is 625 trips[^a]\n\n[^a]: \`= 1250 / 2\` [^${mark}]`);
  const wrong = await add(`## More\n\n- Q1 had 1,350 trips[^${mark}]\n- Fares rose by 17%`);

  expect(right.text + alsoRight.text).not.toContain("will fail");
  expect(wrong.text).toMatch(/Change c3: .*1,350/);
  expect(wrong.text).toMatch(/Change c3: .*17%/);
  const slides = readSlides(await context.workspace.read(contract.path), contract.path);
  expect(slides).toHaveLength(6);
  for (const { text } of slides.slice(2)) expect(text).toMatch(/^Source: trips\.csv/m);
  await expect(add("## Trips\n\n- 1,250", { sources: [mark] })).rejects.toMatchObject({
    problem: expect.stringMatching(/name their sources themselves/),
  });
});

test("the judge of asks and a vision model see the changed slides before and after, and the latter only warns", async () => {
  const { context, add } = await project();
  await change([{ operation: { op: "replace", find: "run late", with: "run on time" } }], context);
  await add("## Next\n\n- Open the pier");
  const now = { ...context, files: await context.workspace.snapshot() };
  const findings = [1, 2].map((slide) => ({ slide, problem: "The title is cut off.", fix: "Shorten it." }));
  const model = await startModel(says({ findings }));
  const settings = { ...testSettings(modelSettings(model, { vision: true })), reading: false };

  const facts = await editKind.check(now);
  const { parts } = await editKind.show({ ...now, checks: facts, read: (path) => now.workspace.read(path) });
  const opinions = await editKind.review({ ...now, settings, facts, models: modelsFor(settings) });

  expect(facts.filter(blocks)).toEqual([]);
  expect(parts.filter(({ picture }) => picture).map(({ label }) => label)).toEqual([
    "Slide 2 as it now looks",
    "Slide 3 as it now looks",
    "Slide 2 before the changes",
  ]);
  expect(model.requests[0].text).toMatch(/Slide 2 before:.*Slide 2 after:.*Slide 3, which is new:/s);
  expect(opinions).toMatchObject([
    {
      id: "edit.vision-review",
      required: false,
      findings: [{ at: { slide: 2 }, problem: "Slide 2: The title is cut off." }],
    },
  ]);
});
