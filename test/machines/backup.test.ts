import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backupOf, expectToVerify, restored, restoredStudio } from "../data/support.ts";
import { byTask, gate, post, words, writes } from "../runs/scripts.ts";
import { temporaryFolder } from "../support/contexts.ts";
import { newDatabase } from "../support/database.ts";
import { oneStep, studioWith } from "../support/studio.ts";

test("a backup of PostgreSQL in use restores into PostgreSQL and into SQLite, and its live run resumes", async () => {
  const held = gate(writes("post.md", words(30)));
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(20))], slow: [held] }));
  const done = await studio.run(oneStep(post()));
  const live = await studio.projects.create(oneStep(post(), { key: "slow" }));
  await held.reached;
  const file = await backupOf(studio);
  held.open();

  const onPostgres = await restoredStudio(file, studio, { databaseUrl: await newDatabase() });
  const onSqlite = await restoredStudio(file, studio, { databaseUrl: "" });

  expect([onPostgres, onSqlite].map(({ settings }) => existsSync(join(settings.home, "handover.db")))).toEqual([
    false,
    true,
  ]);
  for (const again of [onPostgres, onSqlite]) {
    expect(await again.projects.get(done.id)).toEqual(done);
    expect((await again.settle(again.projects.resume(live.id))).status).toBe("done");
    for (const project of [done, live]) await expectToVerify(again, project);
  }
});

test("a backup is not restored into a database that holds projects", async () => {
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(20))] }));
  await studio.run(oneStep(post()));
  const [home, { databaseUrl }] = [temporaryFolder(), studio.settings];

  await expect(restored(await backupOf(studio), studio, { home, databaseUrl })).rejects.toMatchObject({
    code: "not-empty",
  });

  expect(readdirSync(home)).toEqual([]);
});
