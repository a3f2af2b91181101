import { expect, test } from "vitest";
import { says } from "../support/model-server.ts";
import { studioWithSettings } from "../support/studio.ts";
import { post } from "./scripts.ts";

const GERMAN = "Bienen bestäuben die meisten unserer Obstbäume, und ohne sie wäre die Ernte viel kleiner.";
const ENGLISH = "Bees pollinate most of our fruit trees, and without them the harvest would be far smaller.";

test("a small model is told the contract's language, and an answer in another is not kept", async () => {
  const studio = await studioWithSettings({ contextTokens: 8192, reading: false }, says(ENGLISH), says(GERMAN));

  const project = await studio.run({
    brief: "Write at most 40 words on bees.",
    contract: post({ length: { max: 40 }, language: "de" }),
  });

  expect(project.status).toBe("done");
  expect(studio.model.requests[0]).toMatchObject({ toolNames: [], last: expect.stringContaining("Write in German.") });
  expect(await (await studio.handOverTo(project)).readText("post.md")).toBe(`${GERMAN}\n`);
});
