import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { temporaryFolder } from "../support/contexts.ts";
import { serverWith } from "../support/server.ts";
import { writerOf } from "../support/writer.ts";

/** A data folder as release 0.1.0 left it, with what that release answered about its projects. */
async function releasedFolder() {
  const folder = new Folder(temporaryFolder());
  const zip = readFileSync(join(import.meta.dirname, "../fixtures/data-folder-0.1.0.zip"));
  for (const [path, bytes] of Object.entries(unzipSync(zip))) await folder.write(path, bytes);
  const server = await serverWith({ model: await writerOf(), env: { HANDOVER_HOME: join(folder.root, "home") } });
  return { ...server, ...JSON.parse(await folder.readText("answers.json")) };
}

test("a data folder of an earlier release opens with every project, trace and file", async () => {
  const { studio, get, projects, traces } = await releasedFolder();

  expect(await Promise.all(projects.map(({ id }) => studio.projects.get(id)))).toMatchObject(projects);
  expect(await Promise.all(projects.map(({ id }) => studio.events.list(id)))).toEqual(traces);
  const zip = unzipSync((await get(`/api/files/project/${projects[0].id}.zip?attachments=1`)).rawPayload);
  expect(Buffer.from(zip["post.md"]).toString()).toContain("easy to review");
  expect(Object.keys(zip)).toEqual(expect.arrayContaining(["receipt.json", expect.stringContaining("notes.txt")]));
});

test("its projects are found by title and brief, and its waiting plan can be started", async () => {
  const { studio, projects } = await releasedFolder();
  const found = async (search) => (await studio.projects.list({ search })).items.map(({ id }) => id);

  expect([await found("über"), await found("équipes")]).toEqual([[projects[0].id], [projects[1].id]]);
  await studio.projects.start(projects[2].id);
  expect((await studio.projects.settled(projects[2].id)).status).toBe("done");
});
