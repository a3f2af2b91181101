import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { Terminal } from "../../src/cli/terminal.ts";
import { watchRun } from "../../src/cli/watch-run.ts";
import { removeFolder } from "../../src/store/disk.ts";
import { createLog } from "../../src/store/log.ts";
import { openStore } from "../../src/store/store.ts";
import { openSettings } from "../../src/studio/settings/settings-store.ts";
import { byTask, gate, post, words, writes } from "../runs/scripts.ts";
import { commandLineWith } from "../support/command-line.ts";
import { temporaryFolder } from "../support/contexts.ts";
import { serverWith } from "../support/server.ts";
import { oneStep, studioWithSettings } from "../support/studio.ts";
import { postRequest, writerOf } from "../support/writer.ts";
import { keptLog } from "./support.ts";

async function loggingStudio(turn = writes("post.md", words(20))) {
  const { log, lines } = keptLog();
  const studio = await studioWithSettings({ log }, byTask({ draft: [turn] }));
  const store = await openStore({ home: studio.settings.home });
  onTestFinished(() => store.close());
  const run = (statement) => sql.raw(statement).execute(store.db);
  return Object.assign(studio, {
    lines,
    sql: run,
    /** Makes the database refuse this kind of write, until the function that it returns is called. */
    async refuse(write) {
      await run(`create trigger broken before ${write} begin select raise(abort, 'out of order'); end`);
      return () => run("drop trigger broken");
    },
    async logged(msg) {
      await expect.poll(() => lines.map((line) => line.msg)).toContain(msg);
      return lines.find((line) => line.msg === msg);
    },
  });
}

const OUT_OF_ORDER = { level: "error", err: { message: expect.stringContaining("out of order") } };

test("a run in which nothing goes wrong logs nothing", async () => {
  const studio = await loggingStudio();

  await studio.run(oneStep(post()));
  await studio.close();

  expect(studio.lines).toEqual([]);
});

test("a claim that fails is logged with its attempt, and the run goes on once it can", async () => {
  const studio = await loggingStudio();
  const mend = await studio.refuse("update of state on attempts");
  const { id } = await studio.projects.create(oneStep(post()));

  expect(await studio.logged("An attempt could not be claimed")).toMatchObject({
    ...OUT_OF_ORDER,
    attemptId: expect.any(String),
  });
  await mend();
  expect((await studio.projects.settled(id)).status).toBe("done");
});

test.each([
  ["The trace could not be written", "insert on trace", ["projectId", "runId"]],
  ["An attempt failed", "insert on snapshots", ["projectId", "runId", "attemptId"]],
  ["The end of an attempt could not be recorded", "delete on attempts", ["projectId", "runId", "attemptId"]],
  ["Leases could not be renewed", "update on workers", ["workerId"]],
])("“%s” is logged with its cause and ids", async (message, write, ids) => {
  const held = gate(writes("post.md", words(20)));
  const studio = await loggingStudio(held);
  await studio.projects.create(oneStep(post()));
  await held.reached;
  const mend = await studio.refuse(write);

  held.open();

  const line = await studio.logged(message).finally(mend);
  expect(line).toMatchObject({ ...OUT_OF_ORDER, ...Object.fromEntries(ids.map((id) => [id, expect.any(String)])) });
});

test("polls that fail are logged, each once", async () => {
  const held = gate(writes("post.md", words(20)));
  const studio = await loggingStudio(held);
  await studio.projects.create(oneStep(post()));
  await held.reached;

  await studio.sql("alter table attempts rename to away");
  await studio.logged("Dead workers could not be looked for");
  await studio.sql("alter table away rename to attempts");

  expect(studio.lines.map(({ msg }) => msg).sort()).toEqual([
    "Dead workers could not be looked for",
    "Stops by other processes could not be looked for",
    "The queue could not be read",
  ]);
});

test("a failure that goes on is written again each minute, with how often it was held back", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { log, lines } = keptLog();
  const failed = createLog({ log }).failure("The queue could not be read");

  for (let second = 0; second <= 120; second++, vi.advanceTimersByTime(1000)) failed(new Error("Away"));
  failed(new Error("Full"));

  expect(lines.map(({ err, repeats }) => [err.message, repeats])).toEqual([
    ["Away", undefined],
    ["Away", 59],
    ["Away", 59],
    ["Full", undefined],
  ]);
});

test("a clean-up that fails is logged, and fails nothing else", async () => {
  const { log, lines } = keptLog();
  const folder = join(temporaryFolder(), "a".repeat(300));

  await removeFolder(folder, createLog({ log }));

  expect(lines).toMatchObject([{ msg: "A folder could not be removed", folder, err: { code: "ENAMETOOLONG" } }]);
});

test("a request that fails is logged without any key, whether from the environment, saved since, or replaced since", async () => {
  const keys = ["token-of-the-server", 'first"key\\saved', "second-key-saved"];
  const { studio, settings, get } = await serverWith({ env: { HANDOVER_TOKEN: keys[0], HANDOVER_LOG_LEVEL: "warn" } });
  const lines = [];
  settings.current().log.divert((line) => lines.push(line));
  for (const braveApiKey of keys.slice(1)) settings.save({ braveApiKey });
  const error = Object.assign(new Error(`Sent ${keys}`, { cause: new Error(`Got ${keys}`) }), { body: "A prompt" });
  vi.spyOn(studio.projects, "get").mockRejectedValue(error);

  const answer = await get("/api/studio/projects/p_7k2", { authorization: `Bearer ${keys[0]}` });

  const hidden = "[redacted],[redacted],[redacted]";
  expect(answer.statusCode).toBe(500);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    {
      route: "GET /api/studio/projects/:id",
      projectId: "p_7k2",
      err: { message: `Sent ${hidden}`, stack: expect.stringContaining(hidden), cause: { message: `Got ${hidden}` } },
    },
  ]);
  expect(lines[0]).not.toMatch(/saved|token-of|A prompt/);
});

test("a level that does not exist is refused with those that do", () => {
  const env = { HANDOVER_HOME: temporaryFolder(), HANDOVER_LOG_LEVEL: "loud" };

  expect(() => openSettings({ env })).toThrow(expect.objectContaining({ fix: expect.stringContaining("debug, info") }));
});

test("a command logs to standard error, and its JSON stays whole", async () => {
  const { brief, generator } = postRequest();
  const files = { "post.json": JSON.stringify(generator) };
  const { handover } = await commandLineWith({ model: await writerOf(), env: { HANDOVER_LOG_LEVEL: "info" }, files });

  const { stdout, stderr } = await handover("run", brief, "--generator", "post.json", "--json");

  const { id, runId } = JSON.parse(stdout);
  const logged = stderr.split("\n").filter((line) => line.startsWith("{"));
  expect(logged.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: "info", projectId: id, runId, task: "draft" }),
  );
});

test("a line that is logged during a live display is printed once the display has been cleared", async () => {
  const held = gate(writes("post.md", words(20)));
  const studio = await loggingStudio(held);
  const screen = [];
  const stream = { isTTY: true, columns: 80, hasColors: () => false, write: (text) => screen.push(text) };
  const terminal = Object.assign(new Terminal({ json: false }), {
    stream,
    live: true,
    interruption: () => new AbortController().signal,
  });
  const stderr = vi.spyOn(process.stderr, "write").mockImplementation(stream.write);
  onTestFinished(() => stderr.mockRestore());
  const watching = watchRun(terminal, studio, await studio.projects.create(oneStep(post())));
  await expect.poll(() => screen.join("")).toContain("Ctrl-C stops");

  studio.host.log.warn({}, "Something is amiss");

  await expect.poll(() => screen.join("")).toContain("Something is amiss");
  held.open();
  await watching;
  const before = screen
    .slice(
      0,
      screen.findIndex((text) => text.includes("amiss")),
    )
    .findLast((text) => text.includes("\u001b[2K"));
  expect(stripVTControlCharacters(before)).toBe("");
});
