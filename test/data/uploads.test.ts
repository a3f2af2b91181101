import { readdirSync } from "node:fs";
import { utimes } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { homeAt } from "../../src/store/home.ts";
import { createLog } from "../../src/store/log.ts";
import { sweepUploads } from "../../src/store/upload-holds.ts";
import { byTask, post, words, writes } from "../runs/scripts.ts";
import { serverWith } from "../support/server.ts";
import { oneStep, studioOn, studioWith } from "../support/studio.ts";
import { expectToVerify } from "./support.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

async function writingStudio() {
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(20))] }));
  const home = homeAt(studio.settings.home);
  const sweep = () => sweepUploads({ home, log: createLog({}) });
  return Object.assign(studio, {
    home,
    sweep,
    runWith: (...attachments) => studio.run({ ...oneStep(post()), attachments }),
    has: (id) =>
      studio.uploads.locate(id).then(
        () => true,
        () => false,
      ),
    remove: ({ id }) => studio.projects.remove(id),
    async age(days) {
      const then = new Date(Date.now() - days * DAY_MS);
      for (const path of readdirSync(home.uploads, { recursive: true }))
        await utimes(join(home.uploads, path), then, then);
    },
  });
}

const LONG = "quarterly-passenger-numbers-by-route-and-pier-for-the-harbour-board";

test("an upload keeps a name of any script that fits a file system, and longer ones stay apart", async () => {
  const { listen } = await serverWith();
  const origin = await listen();
  const nameOf = async (name) => {
    const body = new FormData();
    body.append("file", new File(["a,b"], name));
    return (await (await fetch(`${origin}/api/uploads`, { method: "POST", body })).json()).name;
  };

  for (const name of [`${LONG}-2025.csv`, `${"a".repeat(58)}.csv`, `${"a".repeat(251)}.csv`, "تقرير 売上 🚢.csv"])
    expect(await nameOf(name)).toBe(name);
  const shortened = [await nameOf(`${"売".repeat(200)}1.csv`), await nameOf(`${"売".repeat(200)}2.csv`)];
  for (const name of shortened) expect(name).toMatch(/^売{80}-[\da-f]{8}\.csv$/);
  expect(shortened[0]).not.toBe(shortened[1]);
});

test("each attachment is cited by its own name, also where names are long, alike, or differ only in case or form", async () => {
  const longest = `${"é".repeat(125)}a.txt`;
  const names = [
    `${LONG}-2024.txt`,
    `${LONG}-2025.txt`,
    longest,
    longest,
    "Café.txt",
    "CAFE\u0301.txt",
    "売上 (最終).txt",
  ];
  const figureOf = (index) => `${index + 1}17,000`;
  let draft = "";
  const studio = await studioWith(byTask({ draft: [() => writes("post.md", draft)] }));
  const attachments = [];
  for (const [index, name] of names.entries())
    attachments.push(await studio.upload(name, `The ferries carried ${figureOf(index)} passengers.`));
  const waiting = await studio.run({ ...oneStep(post({ maxRepairs: 0 })), attachments, reviewPlan: true });
  const kept = await (await studio.files.records(waiting.id)).readJson("attachments.json");
  const cited = kept.map((record) => record.replace("attachments/", ""));
  draft = cited
    .map((name, index) => `The ferries [carried ${figureOf(index)} passengers](<attachment:${name}>).`)
    .join("\n\n");

  const project = await studio.settle(studio.projects.start(waiting.id));

  expect(cited).toEqual(names.with(3, expect.stringMatching(/^é+-[\da-f]{8}\.txt$/)).with(5, "CAFÉ.2.txt"));
  expect(project.checks).toContainEqual(expect.objectContaining({ id: "document.figures", state: "passed" }));
  expect(project.status).toBe("done");
  await expectToVerify(studio, project);
});

test("an upload works while any project has it, and goes with the last", async () => {
  const studio = await writingStudio();
  const id = await studio.upload("salaries.txt", "Private.");
  const [first, second] = await Promise.all([studio.runWith(id), studio.runWith(id)]);

  await studio.remove(first);
  await studio.age(400);
  await studio.sweep();
  const third = await studio.runWith(id);
  await studio.remove(second);
  expect([third.status, await studio.has(id)]).toEqual(["done", true]);

  await studio.remove(third);
  expect(await new Folder(studio.home.uploads).list()).toEqual([]);
});

test("a project that was run again has the upload too, and can itself be run again", async () => {
  const studio = await writingStudio();
  const id = await studio.upload("salaries.txt", "Private.");
  const first = await studio.runWith(id);
  const second = await studio.settle(studio.projects.runAgain(first.id));

  await studio.remove(first);
  const third = await studio.settle(studio.projects.runAgain(second.id));
  await studio.remove(second);
  expect([third.status, await studio.has(id)]).toEqual(["done", true]);

  await studio.remove(third);
  expect(await studio.has(id)).toBe(false);
});

test("other uploads of the same file neither go with a project nor keep its upload", async () => {
  const studio = await writingStudio();
  const ids = await Promise.all([1, 2, 3].map(() => studio.upload("notes.txt", "The same.")));
  const [first] = [await studio.runWith(ids[0]), await studio.runWith(ids[1])];

  await studio.remove(first);

  expect(await Promise.all(ids.map(studio.has))).toEqual([false, true, true]);
});

test("an upload that nothing uses is deleted after 30 days, unless it is a saved deck design", async () => {
  const studio = await writingStudio();
  const [unsent, design] = [
    await studio.upload("unsent.txt", "Unsent."),
    await studio.upload("design.potx", "Design."),
  ];
  await new Folder(studio.home.templates).write(`${design}.json`, "{}");

  await studio.age(29);
  await studio.sweep();
  expect(await studio.has(unsent)).toBe(true);

  await studio.age(31);
  await (await studioOn(studio.settings)).close();
  expect([await studio.has(unsent), await studio.has(design)]).toEqual([false, true]);
});
