import { unzipSync } from "fflate";
import sharp from "sharp";
import { expect, test } from "vitest";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { testSettings } from "../support/contexts.ts";
import { HEIC, photo } from "../support/photos.ts";
import { generatorOf, studioWith } from "../support/studio.ts";
import { byTask, post, writes } from "./scripts.ts";

test("a writer is told of an attached photo, which reaches the Word file and verifies without going along", async () => {
  let briefing = "";
  const draft = (request) => {
    briefing = JSON.stringify(request.messages);
    return writes("post.md", "The shed is done.\n\n![The shed](attachment:my%20shed.heic)\n");
  };
  const studio = await studioWith(byTask({ draft: [draft] }));
  const attachments = [await studio.upload("My shed.HEIC", HEIC)];
  const contract = post({ exports: ["docx"], pictures: { min: 1 }, maxRepairs: 0 });

  const project = await studio.run({ ...generatorOf({ key: "draft", contract }), attachments });

  const handOver = await studio.handOverTo(project);
  const parts = Object.entries(unzipSync(await handOver.read("post.docx")));
  const [, stored] = parts.find(([name]) => name.endsWith(".jpg"));
  expect(project.status).toBe("done");
  expect(briefing).toMatch(/Attached pictures.*- attachment:My%20shed.HEIC/);
  expect(await sharp(stored).metadata()).toMatchObject({ width: 64, height: 128 });
  expect(parts.some(([, bytes]) => Buffer.from(bytes).includes('descr="The shed"'))).toBe(true);
  expect((await verifyHandOver(handOver.root, { settings: testSettings(), approve: async () => false })).accepted).toBe(
    true,
  );
});

test("a cut-off photo is refused before a project is made", async () => {
  const studio = await studioWith(byTask({}));
  const attachments = [await studio.upload("shed.jpg", (await photo().jpeg().toBuffer()).subarray(0, 9000))];

  await expect(studio.run({ ...generatorOf({ key: "draft" }), attachments })).rejects.toThrow("shed.jpg is damaged");
});
