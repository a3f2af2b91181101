import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { chmod, mkdir, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import Libsql from "libsql";
import { expect, onTestFinished, test, vi } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { openStore } from "../../src/store/store.ts";
import { Contents } from "../../src/studio/backup/contents.ts";
import { restoreBackup } from "../../src/studio/backup/restore-backup.ts";
import { walk } from "../../src/studio/backup/walk.ts";
import { byTask, gate, post, statuses, words, writes } from "../runs/scripts.ts";
import { commandLineWith } from "../support/command-line.ts";
import { temporaryFolder, testSettings } from "../support/contexts.ts";
import { generatorOf, oneStep, studioOn, studioWith } from "../support/studio.ts";
import { backupOf, expectToVerify, onDisk, restored, restoredStudio } from "./support.ts";

vi.mock("../../src/studio/backup/walk.ts", { spy: true });

async function withOnePost() {
  const studio = await studioWith(byTask({ draft: [writes("post.md", words(20))] }));
  const attachments = [await studio.upload("notes.txt", "Ferries run late.")];
  const project = await studio.run({ ...oneStep(post()), attachments });
  return { studio, project, attachments, home: new Folder(studio.settings.home) };
}

function query({ home }, sql) {
  const database = new Libsql(join(home, "handover.db"));
  onTestFinished(() => void database.close());
  return database.prepare(sql).all();
}

/** Runs `act` once, when the backup has just taken a file whose path begins so. */
function whenTaking(start, act) {
  const all = Contents.prototype.all;
  const spy = vi.spyOn(Contents.prototype, "all").mockImplementation(async function* () {
    let acted = false;
    for await (const found of all.call(this)) {
      yield found;
      if (acted || !found.path.startsWith(start)) continue;
      acted = true;
      await act();
    }
    expect(acted).toBe(true);
  });
  onTestFinished(() => spy.mockRestore());
}

test("a restored folder has every project, hand edit, mode, link, grant, setting and generator", async () => {
  const { studio, project, attachments, home } = await withOnePost();
  const { id } = project;
  const grants = { hosts: ["api.example.com"], secrets: { KEY: "granted-secret" } };
  await studio.projects.setGrants(id, grants);
  const kept = {
    [`projects/${id}/post.md`]: "By hand.",
    [`projects/${id}/run.sh`]: "echo",
    [`projects/${id}/.git/objects/ab`]: "Read-only.",
    [`app-data/${id}/app/rows.json`]: "[1]",
    "generators/own.yaml": "id: own",
    "settings.json": "{}",
  };
  const leftOut = [`projects/${id}/node_modules/a/index.js`, "work/w_1/draft.md", "browsers/chrome"];
  for (const [path, text] of Object.entries(kept)) await home.write(path, text);
  for (const path of leftOut) await home.write(path, "Can be made again.");
  const modes = { [`projects/${id}/run.sh`]: 0o755, [`projects/${id}/.git/objects/ab`]: 0o444, "settings.json": 0o600 };
  for (const [path, mode] of Object.entries(modes)) await chmod(join(home.root, path), mode);
  const oddNames = ["Icon\r", "back\\slash", "space "].map((name) => `projects/${id}/.git/${name}`);
  for (const path of oddNames) await writeFile(join(home.root, path), path);
  await mkdir(join(home.root, `projects/${id}/.git/refs`));
  await symlink(temporaryFolder(), join(home.root, `projects/${id}/elsewhere`));

  const again = await restoredStudio(await backupOf(studio), studio);

  const at = (path) => join(again.settings.home, path);
  expect(await again.projects.get(id)).toEqual(await studio.projects.get(id));
  expect(await again.events.list(id)).toEqual(await studio.events.list(id));
  expect(await again.projects.grants(id)).toEqual(grants);
  expect((await again.uploads.locate(attachments[0])).name).toBe("notes.txt");
  for (const [path, text] of Object.entries(kept)) expect(readFileSync(at(path), "utf8")).toBe(text);
  for (const [path, mode] of Object.entries({ ...modes, [`grants/${id}.json`]: 0o600 }))
    expect(statSync(at(path)).mode & 0o777, path).toBe(mode);
  for (const path of oddNames) expect(readFileSync(at(path), "utf8")).toBe(path);
  expect(readdirSync(at(`projects/${id}/.git/refs`))).toEqual([]);
  expect(readlinkSync(at(`projects/${id}/elsewhere`))).toBe(readlinkSync(join(home.root, `projects/${id}/elsewhere`)));
  expect(leftOut.filter((path) => existsSync(at(path)))).toEqual([]);
  await expectToVerify(again, project);
});

test("backups taken while projects publish all restore, with no agent's file taken for a hand edit", async () => {
  const keys = ["a", "b", "c", "d", "e", "f"];
  const steps = keys.map((key, index) => ({ key, dependsOn: keys.slice(0, index), contract: post() }));
  const turns = keys.map((key) => [key, [writes("post.md", words(20, key), { delayMs: 30 })]]);
  const studio = await studioWith(byTask(Object.fromEntries(turns)));
  const backups = [];
  let running = true;
  const inTurn = async () => {
    for (let count = 0; count < 2; count++) await studio.run(generatorOf(...steps));
  };
  const work = Promise.all([inTurn(), inTurn()]).finally(() => (running = false));
  while (running) backups.push(await backupOf(studio));
  await work;

  let resumed = 0;
  for (const file of backups.filter((_, index) => index % Math.ceil(backups.length / 5) === 0)) {
    const { settings, summary } = await restored(file, studio);
    expect(query(settings, "pragma integrity_check")).toEqual([{ integrity_check: "ok" }]);
    const again = await studioOn(settings);
    for (const { id } of (await again.projects.list()).items) {
      if (summary.interrupted.includes(id) && (await again.projects.get(id)).status !== "done") {
        resumed += 1;
        await again.settle(again.projects.resume(id));
      }
      expect(await again.projects.get(id)).toMatchObject({ status: "done", revision: 1 });
      expect(onDisk(again, id, "post.md")).toBe(words(20, "f"));
      await expectToVerify(again, { id });
    }
    await again.close();
  }
  expect(resumed).toBeGreaterThan(0);
});

test("a run that was live is restored with its finished tasks, holds no lease, and resumes", async () => {
  const held = gate(writes("post.md", words(20, "last")));
  const studio = await studioWith(byTask({ a: [writes("post.md", words(20, "first"))], b: [held] }));
  const { id } = await studio.projects.create(
    generatorOf({ key: "a" }, { key: "b", dependsOn: ["a"], contract: post() }),
  );
  await held.reached;
  // The run ends between the taking of its rows and of the rest of its files.
  whenTaking(`records/${id}`, async () => {
    held.open();
    await studio.projects.settled(id);
  });

  const { settings, summary } = await restored(await backupOf(studio), studio);

  expect(summary.interrupted).toEqual([id]);
  for (const table of ["attempts", "workers", "previews"])
    expect(query(settings, `select * from ${table}`)).toEqual([]);
  const again = await studioOn(settings);
  const project = await again.projects.get(id);
  expect([project.failure.code, statuses(project).a]).toEqual(["interrupted", "done"]);
  expect(onDisk(again, id, "post.md")).toBe(words(20, "first"));
  expect(await again.settle(again.projects.resume(id))).toMatchObject({ status: "done", revision: 1 });
  await expectToVerify(again, project);
});

test("a working copy that goes out of date while it is read is read again, so that it does not pass for an edit", async () => {
  const held = gate(writes("post.md", words(20, "last")));
  const studio = await studioWith(byTask({ a: [writes("post.md", words(20, "first"))], b: [held] }));
  const { id } = await studio.projects.create(
    generatorOf({ key: "a" }, { key: "b", dependsOn: ["a"], contract: post() }),
  );
  await expect.poll(() => onDisk(studio, id, "post.md")).toContain("first");
  vi.mocked(walk).mockImplementationOnce(async function* (...what) {
    yield* walk(...what);
    held.open();
    await studio.projects.settled(id);
  });

  const again = await restoredStudio(await backupOf(studio), studio);

  expect([(await again.projects.get(id)).status, onDisk(again, id, "post.md")]).toEqual(["done", words(20, "last")]);
});

test("a project that is deleted halfway through a backup is not restored by halves", async () => {
  const { studio, project } = await withOnePost();
  const other = await studio.run(oneStep(post()));
  whenTaking(`records/${project.id}`, () => studio.projects.remove(project.id));

  const again = await restoredStudio(await backupOf(studio), studio);

  expect((await again.projects.list()).items.map(({ id }) => id)).toEqual([other.id]);
  for (const folder of ["projects", "records", "blobs"])
    expect(readdirSync(join(again.settings.home, folder))).toEqual([other.id]);
});

test("a trace longer than a page of rows is restored whole", async () => {
  const { studio, project } = await withOnePost();
  const store = await openStore(studio.settings);
  for (let line = 0; line < 1200; line++) store.journal.trace(project.id, "r", { kind: "note", message: `${line}` });
  await store.close();

  const { settings } = await restored(await backupOf(studio), studio);

  expect(query(settings, "select * from trace order by seq")).toEqual(
    query(studio.settings, "select * from trace order by seq"),
  );
});

test("a backup inside the data folder holds neither itself nor earlier ones", async () => {
  const { studio, home } = await withOnePost();
  const namesOf = (file) => Object.keys(unzipSync(readFileSync(file))).sort();
  const outside = await backupOf(studio);

  await backupOf(studio, join(home.root, "backups/monday.zip"));
  const inside = await backupOf(studio, join(home.root, "tuesday.zip"));

  expect(namesOf(inside)).toEqual(namesOf(outside));
  expect(readdirSync(join(home.root, "backups"))).toEqual(["monday.zip"]);
});

test("only an earlier backup is ever replaced, and only on request", async () => {
  const { studio } = await withOnePost();
  const [file, thesis] = [await backupOf(studio), join(temporaryFolder(), "thesis.docx")];
  await studio.run(oneStep(post()));

  await expect(backupOf(studio, file)).rejects.toMatchObject({ fix: expect.stringContaining("--replace") });
  expect((await restored(file)).summary.projects).toBe(1);
  expect((await restored(await backupOf(studio, file, { replace: true }))).summary.projects).toBe(2);
  whenTaking("records/", () => writeFile(thesis, "Years of work."));
  await expect(backupOf(studio, thesis, { replace: true })).rejects.toMatchObject({ code: "file-exists" });
  expect(readFileSync(thesis, "utf8")).toBe("Years of work.");
});

test("a backup that is interrupted leaves nothing behind", async () => {
  const { studio } = await withOnePost();
  const [folder, stop] = [temporaryFolder(), new AbortController()];
  whenTaking("records/", () => stop.abort());

  await expect(backupOf(studio, join(folder, "backup.zip"), { signal: stop.signal })).rejects.toThrow("No backup");

  expect(readdirSync(folder)).toEqual([]);
});

const rezipped = (change) => (bytes) => {
  const entries = unzipSync(bytes);
  change(entries);
  return zipSync(entries);
};
const withSpecial = (special) =>
  rezipped((entries) => {
    const index = JSON.parse(Buffer.from(entries["index.json"]).toString());
    entries["index.json"] = strToU8(JSON.stringify({ ...index, specials: [special] }));
  });
const ofNewerSchema = rezipped((entries) => {
  entries["home/handover.db"] = Buffer.from(
    Buffer.from(entries["home/handover.db"]).toString("latin1").replaceAll("005-search", "005-future"),
    "latin1",
  );
});

test("a backup that is damaged, foreign or newer is refused by name, and nothing is restored", async () => {
  const { studio, home, project } = await withOnePost();
  const noise = randomBytes(200_000);
  await home.write(`projects/${project.id}/noise.bin`, noise);
  const good = readFileSync(await backupOf(studio));
  const newerLabel = strToU8(JSON.stringify({ version: 2, handover: "9.0.0", createdAt: "later" }));
  const cases = {
    "cut short": ["damaged-backup", (bytes) => bytes.subarray(0, -500)],
    "with a changed byte": ["damaged-backup", (bytes) => bytes.map((byte, at) => (at === 100_000 ? byte ^ 1 : byte))],
    "without a file": ["damaged-backup", rezipped((all) => delete all[`home/records/${project.id}/task.json`])],
    "with a path that leaves": ["damaged-backup", withSpecial({ type: "folder", path: "../../../escaped" })],
    "with a link for a folder": ["damaged-backup", withSpecial({ type: "link", path: "app-data", target: "." })],
    "another zip": ["not-a-backup", () => zipSync({ "post.md": strToU8("Hello") })],
    empty: ["not-a-backup", () => ""],
    "of a newer format": ["newer-backup", rezipped((all) => (all["handover-backup.json"] = newerLabel))],
    "of a newer database": ["newer-backup", ofNewerSchema],
  };

  for (const [name, [code, spoil]] of Object.entries(cases)) {
    const [file, settings] = [join(temporaryFolder(), "spoilt.zip"), testSettings()];
    await writeFile(file, spoil(good));
    const problem = expect.stringContaining(file);
    await expect(
      restoreBackup(() => settings, file),
      name,
    ).rejects.toMatchObject({ code, problem });
    expect(readdirSync(settings.home), name).toEqual([]);
  }
});

test("a folder whose restore was cut short is not opened as though it were whole", async () => {
  const { settings } = await restored(await backupOf((await withOnePost()).studio));
  await mkdir(join(settings.home, ".restoring"));
  await rm(join(settings.home, "handover.db"));

  await expect(openStore(settings)).rejects.toMatchObject({ code: "unfinished-restore" });
});

test("the command backs up a folder that is being served, for its owner alone, and restores only into an empty one", async () => {
  const { studio, project } = await withOnePost();
  const live = await commandLineWith({ env: { HANDOVER_HOME: studio.settings.home } });
  const fresh = await commandLineWith();
  const file = join(live.folder.root, "backup.zip");

  expect(await fresh.handover("backup", "none.zip")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("holds no data"),
  });
  const written = await live.handover("backup", "backup.zip", "--json");
  expect(written).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("holds your saved keys") });
  expect(JSON.parse(written.stdout)).toMatchObject({ file, projects: 1, bytes: statSync(file).size });
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const over = await live.handover("backup", "--restore", file, "--json");
  expect([over.exitCode, JSON.parse(over.stdout).code]).toEqual([2, "not-empty"]);
  expect(await fresh.handover("backup", "--restore", file)).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("Restored 1 project"),
  });
  expect((await fresh.handover("list")).stdout).toContain(project.id);
});
