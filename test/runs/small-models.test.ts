import { expect, test } from "vitest";
import { says } from "../support/model-server.ts";
import { generatorOf, oneStep, studioWith, studioWithSettings } from "../support/studio.ts";
import { byTask, plannedStep, post, words, writes } from "./scripts.ts";

const BRIEF = { brief: "Write about 100 words on bees." };
const smallStudio = (...script) => studioWithSettings({ contextTokens: 8192, reading: false }, ...script);
const documentOf = async (studio, project) => (await studio.handOverTo(project)).readText("document.md");

test("on a small window one text takes one call, with no plan and no tools", async () => {
  const studio = await smallStudio(says(`Sure, here it is:\n\n${words(100)}`));

  const project = await studio.run(BRIEF);

  expect(project.status).toBe("done");
  expect(await documentOf(studio, project)).toBe(words(100));
  expect(studio.model.requests).toMatchObject([{ toolNames: [], last: expect.stringContaining("90 to 110 words") }]);
});

test.each([
  ["too short is added to", [words(60), words(40, "hive")], `${words(60)}\n${words(40, "hive")}`],
  ["too long is written again", [words(150), words(100, "hive")], words(100, "hive")],
  ["that runs on is cut off, and written again", [words(5000), words(100, "hive")], words(100, "hive")],
  [
    "with blanks has those lines mended",
    [`Dear [Name],\n\n${words(98)}\n[Your name]`, "Dear all,"],
    `Dear all,\n\n${words(98)}`,
  ],
])("a draft %s", async (_, answers, document) => {
  const studio = await smallStudio(...answers.map((answer) => says(answer)));

  const project = await studio.run(BRIEF);

  expect(project.status).toBe("done");
  expect(await documentOf(studio, project)).toBe(document);
});

test.each([
  ["only repeats itself", BRIEF.brief, words(50), "has 50 words"],
  ["never comes to an end", BRIEF.brief, words(5000), "was not written"],
  ["refuses", "Write at most 100 words on bees.", "I'm sorry, but I can't help with that.", "was not written"],
  ["answers a Chinese brief in English", "介绍绿茶，100字左右", words(20), "was not written"],
  ["only reports", "Write at most 100 words on bees.", "Done.", "was not written"],
])("a small model that %s fails", async (_, brief, answer, issue) => {
  const studio = await smallStudio(() => says(answer));

  const project = await studio.run({ brief });

  expect(project.status).toBe("failed");
  expect(project.review.issues).toContainEqual(expect.stringContaining(issue));
});

test.each([
  ["介绍绿茶，100字左右", `${String.fromCodePoint(...Array.from({ length: 100 }, (_, index) => 0x4e00 + index))}。`],
  ["用英文介绍绿茶，200字以内", words(20)],
])("%s is done in the language that it asks for", async (brief, answer) => {
  const studio = await smallStudio(says(answer));

  expect((await studio.run({ brief })).status).toBe("done");
});

test("a brief that asks for other files too still goes to the planner", async () => {
  const plan = says({ title: "Bees", steps: [plannedStep("draft", { contract: post() })] });
  const studio = await smallStudio(byTask({ plan, draft: [writes("post.md", words(100))] }));

  const project = await studio.run({ brief: "Write about 100 words on bees, and list the species in bees.csv." });

  expect(project.title).toBe("Bees");
});

test("a small model is not asked to research when there is nothing to look at", async () => {
  const studio = await smallStudio(byTask({ draft: [writes("post.md", words(20))] }));

  const project = await studio.run(
    generatorOf({ key: "look", role: "researcher" }, { key: "draft", dependsOn: ["look"], contract: post() }),
  );

  expect(project.status).toBe("done");
  expect(studio.model.requests.map(({ task }) => task)).not.toContain("look");
});

test.each([
  ["the document itself is saved and checked", words(200), "done"],
  ["too short a document is saved, and fails", words(120), "failed"],
])("an answer that is %s", async (_, answer, status) => {
  const studio = await studioWith(byTask({ draft: [says(answer)] }));

  const project = await studio.run(oneStep(post({ length: { min: 180 } })));

  expect(project).toMatchObject({ status, outputs: [{ path: "post.md" }] });
});

test.each([
  ["short", words(60)],
  ["about the file", `All of post.md is ready. ${words(150)}`],
])("a closing word that is %s is never taken for the document", async (_, answer) => {
  const studio = await studioWith(() => says(answer));

  const project = await studio.run(oneStep(post({ length: { min: 50 } })));

  expect(project).toMatchObject({ status: "failed", outputs: [] });
});
