import { symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { contextWith, temporaryFolder } from "../../test/support/contexts.ts";
import { newDatabase } from "../../test/support/database.ts";
import { readTrace } from "./journal.ts";
import { claim, heartbeat, orphanedAttempts, release, removeDeadWorkers } from "./leases.ts";
import { loadProject } from "./rows.ts";
import { openStore } from "./store.ts";
import { Workspace } from "./workspace.ts";

async function open(settings) {
  const store = await openStore(settings);
  onTestFinished(() => store.close());
  return store;
}

/** Two stores on one database, which holds project "p" with the queued attempt "a". */
async function twoStores(title = "Title") {
  const settings = { home: temporaryFolder(), databaseUrl: await newDatabase() };
  const [first, second] = [await open(settings), await open(settings)];
  const times = { createdAt: "now", updatedAt: "now" };
  const project = {
    id: "p",
    title,
    titled: 0,
    brief: "",
    request: JSON.stringify({ title }),
    status: "running",
    revision: 1,
  };
  await first.db
    .insertInto("projects")
    .values({ ...project, ...times, runId: "r", syncedSnapshot: "" })
    .execute();
  await first.db
    .insertInto("attempts")
    .values({ id: "a", projectId: "p", runId: "r", job: "plan", state: "queued", queuedAt: Date.now() })
    .execute();
  return [first, second];
}

test("of two processes that are told of an attempt, one gets it, and it ends once", async () => {
  const [first, second] = await twoStores();

  const claims = await Promise.all([claim(first.db, "a", "w1"), claim(second.db, "a", "w2")]);

  expect(claims.filter(Boolean)).toHaveLength(1);
  expect([await release(first.db, "a"), await release(second.db, "a")]).toEqual([true, false]);
});

test("a worker's attempts are orphans once it falls silent, and not before", async () => {
  const [{ db }] = await twoStores();
  await heartbeat(db, { id: "w1", works: "all" });
  await claim(db, "a", "w1");
  expect([await removeDeadWorkers(db, "w2"), await orphanedAttempts(db, true)]).toEqual([[], []]);

  await db
    .updateTable("workers")
    .set({ seenAt: Date.now() - 25_000 })
    .execute();

  expect(await removeDeadWorkers(db, "w2")).toEqual(["w1"]);
  expect(await orphanedAttempts(db, false)).toMatchObject([{ id: "a" }]);
});

test("lines that two processes trace are numbered without a gap or a repeat", async () => {
  const stores = await twoStores();

  for (const store of stores)
    for (let line = 0; line < 600; line++) store.journal.trace("p", "r", { kind: "note", message: "x" });
  for (const store of stores) await store.journal.flush();

  const events = await readTrace(stores[0].db, "p", 0, 5000);
  expect(events.map(({ seq }) => seq)).toEqual(Array.from({ length: 1200 }, (_, index) => index + 1));
});

test("text after a NUL is not lost", async () => {
  const [{ db }] = await twoStores("before\0after");

  expect(await loadProject(db, "p")).toMatchObject({ title: "before\ufffdafter", request: { title: "before\0after" } });
});

test("a damaged database, or one that a newer release has migrated, is refused with the cause", async () => {
  const home = temporaryFolder();
  await writeFile(
    join(home, "handover.db"),
    "This is no database, though it is long enough to look like the start of one.".repeat(9),
  );
  await expect(openStore({ home })).rejects.toMatchObject({ code: "database-unavailable" });

  const settings = { home: temporaryFolder(), databaseUrl: await newDatabase() };
  await (await open(settings)).db
    .insertInto("kysely_migration")
    .values({ name: "999-later", timestamp: "2999" })
    .execute();
  await expect(openStore(settings)).rejects.toMatchObject({ code: "migration-failed" });
});

test("a snapshot leaves out dependencies, build results and links, and checks out to the same bytes", async () => {
  const [store] = await twoStores();
  const { workspace } = await contextWith({
    "package.json": "{}",
    "dist/a.js": "",
    "node_modules/a/b.js": "",
    "docs/dist/kept.md": "Kept.",
  });
  await symlink(temporaryFolder(), join(workspace.root, "link"));

  const snapshot = await store.blobs("p").capture(workspace);
  const copy = new Workspace(temporaryFolder());
  await store.blobs("p").checkOut(copy, snapshot);

  expect([...snapshot.keys()]).toEqual(["docs/dist/kept.md", "package.json"]);
  expect(await copy.snapshot()).toEqual(snapshot);
  await expect(workspace.write("link/out.txt", "x")).rejects.toMatchObject({ code: "outside-project" });
});
