import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { contextWith, temporaryFolder, testSettings } from "../../test/support/contexts.ts";
import { modelSettings, modelsFor } from "../../test/support/model-server.ts";
import { startAgent } from "../agent/agent.ts";
import { fileSkills } from "../skills/files.ts";
import { recordingOf, startRecording } from "./recording.ts";

const opening = (content) => ({ role: "user", content });
const writes = (path, content) => ({
  tool_calls: [{ function: { name: "files_write", arguments: JSON.stringify({ path, content }) } }],
});
const turn = (title, number, message) => ({
  request: { messages: [opening(`# Task: ${title}\nOld wording.`), ...Array(number).fill({ role: "assistant" })] },
  message,
});
const reply = (prompt, verdict) => ({
  request: { messages: [opening(prompt)], response_format: { json_schema: { name: "review" } } },
  message: { content: JSON.stringify({ verdict }) },
});

async function replay(exchanges, overrides = {}) {
  const file = join(temporaryFolder(), "recording.json");
  await writeFile(file, JSON.stringify(recordingOf(exchanges)));
  const recording = await startRecording(file, { paceMs: 0 });
  onTestFinished(recording.close);
  const settings = testSettings({ ...modelSettings(recording), ...overrides });
  const context = await contextWith({}, { settings, models: modelsFor(settings) });
  return { ...context, agent: () => startAgent({ tier: "cheap", system: "New system.", skills: fileSkills, context }) };
}

test("tasks are replayed by their titles, in any order and under new wording", async () => {
  const { agent, workspace } = await replay([
    turn("One", 0, writes("one.txt", "1")),
    turn("Two", 0, { content: "Two is done." }),
    turn("One", 1, { content: "One is done." }),
    turn("One", 2, { content: "One is mended." }),
  ]);
  const one = agent();
  expect(await agent().ask("# Task: Two\nNew wording.")).toBe("Two is done.");
  expect([await one.ask("# Task: One\nNew wording."), await one.ask("Mend it.")]).toEqual([
    "One is done.",
    "One is mended.",
  ]);
  expect(await workspace.readText("one.txt")).toBe("1");
  await expect(one.ask("Again.")).rejects.toThrow("The recording has no turn 4 for task: One.");
});

test("a replay keeps its place after early turns were cut to fit the window", async () => {
  const steps = [0, 1, 2, 3, 4].map((number) => turn("Long", number, writes(`${number}.txt`, "x".repeat(4000))));
  const { agent, workspace, traced } = await replay([...steps, turn("Long", 5, { content: "Done." })], {
    contextTokens: 6000,
  });
  expect(await agent().ask("# Task: Long")).toBe("Done.");
  expect(await workspace.list()).toHaveLength(5);
  expect(traced).toContainEqual(expect.objectContaining({ kind: "note" }));
});

test("replies of one name go to the same prompt if there is one, and otherwise in order", async () => {
  const { models } = await replay([reply("A", "first"), reply("B", "second"), reply("C", "third")]);
  const schema = z.object({ verdict: z.string() });
  const ask = async (prompt) =>
    (await models.structured({ tier: "strong", system: "", prompt, name: "review", schema })).verdict;
  expect([await ask("B"), await ask("new"), await ask("new")]).toEqual(["second", "first", "third"]);
});
