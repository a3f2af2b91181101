import { once } from "node:events";
import { expect, test } from "vitest";
import { openStore } from "../../src/store/store.ts";
import { openStudio } from "../../src/studio/open-studio.ts";
import { byTask, gate, post, statuses, words, writes } from "../runs/scripts.ts";
import { commandLineWith } from "../support/command-line.ts";
import { testSettings } from "../support/contexts.ts";
import { newDatabase } from "../support/database.ts";
import { modelSettings, says, startModel } from "../support/model-server.ts";
import { generatorOf, oneStep, studioOn, studioWithSettings } from "../support/studio.ts";

const commandLineOn = ({ home, databaseUrl }, model) =>
  commandLineWith({ model, env: { HANDOVER_HOME: home, HANDOVER_DATABASE_URL: databaseUrl } });

/** A studio with one slot, which the task "hold" keeps busy, beside a real worker process that gets the task "far". */
async function withTaskOnAWorker() {
  const [hold, far] = [gate(writes("hold.md", "Held.")), gate(writes("far.md", "Far."))];
  const studio = await studioWithSettings({ concurrency: 1 }, byTask({ hold: [hold], far: [far] }));
  await studio.projects.create(generatorOf({ key: "hold" }));
  await hold.reached;
  const worker = (await commandLineOn(studio.settings, studio.model)).handover("worker");
  await once(worker.stdout, "data");
  const { id } = await studio.projects.create(generatorOf({ key: "far" }));
  await far.reached;
  return { studio, worker, id, hold, far };
}

test("work that one process has no room for is done by another, and seen from the first", async () => {
  const { studio, id, far } = await withTaskOnAWorker();
  expect(await studio.figures()).toMatchObject({ workers: 2, attempts: { running: 2 }, projects: { running: 2 } });

  far.open();

  expect(await studio.projects.settled(id)).toMatchObject({ status: "done", outputs: [{ path: "far.md" }] });
  expect(await studio.traceOf({ id })).toContain("Finished “far”.");
});

test("a killed worker's task is failed, nothing is repeated by itself, and resume finishes it", async () => {
  const { studio, worker, id, hold, far } = await withTaskOnAWorker();

  worker.kill("SIGKILL");

  const failed = await studio.projects.settled(id);
  expect(failed).toMatchObject({ status: "failed", failure: { code: "interrupted" } });
  expect(studio.model.requests.filter(({ task }) => task === "far")).toHaveLength(1);
  hold.open();
  far.open();
  expect((await studio.settle(studio.projects.resume(id))).status).toBe("done");
});

test("a worker that was cut off can write nothing when it comes back", async () => {
  const { studio, worker, id, far } = await withTaskOnAWorker();
  process.kill(worker.pid, "SIGSTOP");
  // In place of waiting out its lease.
  const store = await openStore(studio.settings);
  await store.db
    .updateTable("workers")
    .set({ seenAt: 0 })
    .where("pid", "=", worker.pid)
    .execute()
    .finally(() => store.close());
  const failed = await studio.projects.settled(id).finally(() => {
    far.open();
    process.kill(worker.pid, "SIGCONT");
  });

  worker.kill("SIGTERM");
  await worker;

  expect(statuses(failed).far).toBe("failed");
  expect(await studio.projects.get(id)).toMatchObject({
    status: "failed",
    outputs: [],
    tasks: [{}, { status: "failed" }],
  });
});

test("one command moves a SQLite home to PostgreSQL, whole, and only once", async () => {
  const settings = testSettings(modelSettings(await startModel(writes("post.md", words(9)), says("Done."))));
  const before = await openStudio({ settings: () => settings, works: "all", attended: false });
  const project = await before.projects.settled((await before.projects.create(oneStep(post()))).id);
  const trace = await before.events.list(project.id);
  await before.close();
  const moved = { ...settings, databaseUrl: await newDatabase() };
  const { handover } = await commandLineOn(moved);

  expect((await handover("move-database", "--json")).stdout).toMatch(/"projects": ?1/);

  const after = await studioOn(moved);
  expect(await after.projects.get(project.id)).toEqual({ ...project, updatedAt: expect.any(String) });
  expect(await after.events.list(project.id)).toEqual(trace);
  expect(await handover("move-database")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("holds projects already"),
  });
});
