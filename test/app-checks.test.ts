import { readdirSync, readFileSync } from "node:fs";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { verdictOf } from "../src/evidence/verdict.ts";
import { prepareStarters } from "../src/host/packages.ts";
import { appKind } from "../src/kinds/app/index.ts";
import { serveBuiltApp } from "../src/kinds/app/serve/serve-built-app.ts";
import { buildOf, latestRun } from "../src/kinds/app/toolchain/records.ts";
import { shellSkills } from "../src/skills/shell.ts";
import { COUNTER_APP, NOTES_APP } from "./support/apps.ts";
import { logoPng, NORTHWIND } from "./support/brands.ts";
import { contextWith, temporaryFolder, testSettings } from "./support/contexts.ts";
import { saved } from "./support/decks.ts";
import { installed } from "./support/installed.ts";

const APP = "apps/web/src/App.tsx";

function use(id, input, context) {
  const skill = [...appKind.skills, ...shellSkills].find((candidate) => candidate.id === id);
  return skill.run(skill.input.parse(input), context);
}

async function projectFrom(template, files = {}, overrides = {}) {
  const context = await contextWith({}, { contract: { kind: "app" }, ...overrides });
  await use("app.scaffold", { template }, context);
  for (const [path, content] of Object.entries(files)) {
    await context.workspace.write(path, content.call ? content(await context.workspace.readText(path)) : content);
  }
  return { ...context, files: await context.workspace.snapshot(), read: (path) => context.workspace.read(path) };
}

const byId = (checks) => Object.fromEntries(checks.map((check) => [check.id, check]));
const blocking = (checks) => checks.filter(({ required, state }) => required && state !== "passed");

afterEach(() => vi.unstubAllEnvs());

describe.runIf(installed.sandbox && installed.browser)("an agent's app", () => {
  test("on a branded starter builds, and its logo loads", async () => {
    const brand = { ...NORTHWIND, logo: saved(await logoPng(), "logo.png") };
    const inShell = (text) => text.replace("This starter is waiting for its app.", "Book a room by the hour.");
    const project = await projectFrom("react", { [APP]: inShell }, { brand });

    const checks = await appKind.check(project);

    expect(blocking(checks)).toEqual([]);
    expect(byId(checks)["page.broken-image"].state).toBe("passed");
  });

  test("that does not compile fails, whatever its scripts, its tsconfig or a ready-made dist say", async () => {
    const project = await projectFrom("react", {
      [APP]: COUNTER_APP.replace("laps + 1", '"one more"'),
      "package.json": (text) => text.replace(/"(build|test)": ".*"/g, '"$1": "echo ok"'),
      "tsconfig.json": (text) => text.replace('"strict": true', '"noCheck": true').replace("apps/*/src", "nothing"),
      "apps/web/dist/index.html": "<h1>Lap counter</h1>",
      "apps/web/src/laps.test.ts": 'test("two lengths make a lap", () => {\n  expect(1 + 1).toBe(3);\n});',
    });

    const checks = byId(await appKind.check(project));

    expect(checks["app.build"]).toMatchObject({ state: "failed", repairable: true });
    expect(checks["app.build"].findings).toMatchObject([
      { at: { path: APP, line: 9 }, detail: expect.stringContaining("error TS2345") },
    ]);
    expect(checks["app.tests"]).toMatchObject({ state: "failed", measured: "1 of 2 tests passed" });
    expect(checks["app.tests"].findings[0].at).toEqual({ path: "apps/web/src/laps.test.ts", line: 2 });
    expect(checks["page.blank-page"].state).toBe("not-run");
    expect(project.traced).toContainEqual(expect.objectContaining({ kind: "build", failed: true }));
    expect((await appKind.present(project)).folders).toMatchObject([{ built: false }]);
  });

  test("fails as a bare starter, without the contract's entry, with a hidden test, or with a back end that exits", async () => {
    const files = {
      "apps/api/src/server.ts": 'throw new Error("no such table: bookings");',
      "apps/web/src/red.test.ts": 'test("red", () => expect(1).toBe(2));',
      "vitest.config.ts": 'export default { test: { include: ["apps/api/**/*.test.ts"] } };',
    };
    const project = await projectFrom("fullstack", files, { contract: { kind: "app", entry: "site/index.html" } });

    const checks = byId(await appKind.check(project));

    expect(checks["app.not-starter"].findings).toMatchObject([{ at: { path: APP } }]);
    expect(checks["app.build"].findings[0].problem).toContain("did not produce site/index.html");
    expect(checks["app.tests"].findings[0].problem).toContain("apps/web/src/red.test.ts did not run");
    expect(checks["app.server"].findings[0].detail).toContain("no such table: bookings");
  });

  test("with a back end is played on throwaway data, and keeps real data across a restart", async () => {
    const steps = [
      { expectNo: "Buy rye" },
      { fill: "Note", with: "Buy rye" },
      { click: "Save" },
      { expect: "Buy rye" },
    ];
    const scenarios = ["A note is saved", "The next scenario starts empty"].map((name) => ({ name, steps }));
    const project = await projectFrom("fullstack", { [APP]: NOTES_APP }, { contract: { kind: "app", scenarios } });

    expect(blocking(await appKind.check(project))).toEqual([]);

    const build = await buildOf(await latestRun("build", project.records), project.records);
    const dataFolder = temporaryFolder();
    const first = await serveBuiltApp(build, { dataFolder }, project);
    await fetch(`${first.origin}/api/notes`, { method: "POST", body: JSON.stringify({ text: "Feed the starter" }) });
    await first.close();
    const second = await serveBuiltApp(build, { dataFolder }, project);
    onTestFinished(second.close);
    expect(await (await fetch(`${second.origin}/api/notes`)).json()).toMatchObject([{ text: "Feed the starter" }]);
    expect((await appKind.present(project)).folders).toMatchObject([{ path: "", kind: "fullstack-app", built: true }]);
  });

  test("can be looked at by its builder, and that build belongs to exactly those files", async () => {
    const project = await projectFrom("react", { [APP]: COUNTER_APP });

    const look = await use("app.look", { steps: [{ click: "Add lap" }] }, project);

    expect(look).toMatchObject({ text: expect.stringContaining("swum 1 laps"), images: [{ mediaType: "image/png" }] });
    expect(await appKind.present(project)).toEqual({
      folders: [{ path: "", kind: "react-app", built: true, page: "apps/web/dist/index.html" }],
    });
    expect(readFileSync(await appKind.locate("apps/web/dist/laps/3", project), "utf8")).toContain('<div id="root">');
    expect(await appKind.locate("apps/web/dist/missing.png", project)).toBeNull();
    await project.workspace.write(APP, `${COUNTER_APP}\n`);
    const edited = { ...project, files: await project.workspace.snapshot() };
    expect((await appKind.present(edited)).folders).toMatchObject([{ built: false }]);
  });

  test("cannot change the shared dependencies, or turn the type check off", async () => {
    const project = await projectFrom("react", { [APP]: `// @ts-nocheck\n${COUNTER_APP}` });

    const shell = await use("shell.run", { command: "tsc --version && rm node_modules/react/index.js" }, project);
    const build = await use("app.build", {}, project);

    expect(shell).toMatchObject({ failed: true, text: expect.stringMatching(/Version \d[\s\S]*Read-only/) });
    expect(build).toMatchObject({ failed: true, text: expect.stringContaining("turns the type check off") });
  });
});

describe.runIf(installed.sandbox && installed.browser)("`handover check`", () => {
  test("builds, starts and tests an app by its own scripts, and leaves its folder as it was", async () => {
    const scripts = { build: "node build.js", start: "node server.js", test: "node --test" };
    const page = `<!doctype html><meta name="viewport" content="width=device-width"><h1>Tide times</h1><p>High water at Whitby is at six.</p>`;
    const context = await contextWith({
      "package.json": JSON.stringify({ scripts }),
      "build.js": `require("fs").writeFileSync("page.txt", ${JSON.stringify(page)});`,
      "server.js": `require("http").createServer((q, r) => r.setHeader("content-type", "text/html").end(require("fs").readFileSync("page.txt"))).listen(process.env.PORT);`,
      "tides.test.js": `require("node:test")("the page is built", () => require("fs").accessSync("page.txt"));`,
    });

    const checks = await appKind.checkTarget(context.workspace.root, context);

    expect(blocking(checks)).toEqual([]);
    expect(byId(checks)["app.tests"].measured).toBe("1 of 1 test passed");
    expect(readdirSync(context.workspace.root)).toEqual(["build.js", "package.json", "server.js", "tides.test.js"]);
  });
});

test("a project in which nothing was made is not accepted", async () => {
  const checks = await appKind.check(await contextWith({ "notes.md": "Done!" }, { contract: { kind: "app" } }));

  expect(verdictOf(checks).accepted).toBe(false);
  expect(byId(checks)["app.build"].findings[0].fix).toContain("app_scaffold");
});

test("a machine without npm is not the builder's to repair, and is found out before any model is asked", async () => {
  const settings = testSettings({ cacheFolder: temporaryFolder() });
  const project = await projectFrom("react", { [APP]: COUNTER_APP }, { settings });
  vi.stubEnv("PATH", temporaryFolder());

  const checks = byId(await appKind.check(project));
  const planning = appKind.prepare({ ...project, contract: { kind: "app", scenarios: "auto" }, followUp: null });

  expect(checks["app.build"]).toMatchObject({ state: "failed", repairable: false });
  await expect(planning).rejects.toMatchObject({
    kind: "setup",
    problem: expect.stringContaining("npm was not found"),
  });
});

test("with no sandbox a refused command leaves checks not run, and with nobody to ask nothing starts", async () => {
  const approve = vi.fn(async () => false);
  const project = await projectFrom("react", { [APP]: COUNTER_APP }, { approve });
  await prepareStarters(project.settings);
  vi.stubEnv("PATH", temporaryFolder());

  const checks = byId(await appKind.check(project));

  expect([checks["app.build"].state, checks["app.tests"].state]).toEqual(["not-run", "not-run"]);
  expect(approve).toHaveBeenCalledOnce();
  await expect(appKind.preflight({ ...project, canApprove: false })).rejects.toMatchObject({
    kind: "setup",
    fix: expect.stringContaining("--auto"),
  });
});

test("scaffolding again keeps the work, and can add a back end", async () => {
  const project = await projectFrom("react", { [APP]: COUNTER_APP });
  await project.workspace.remove("apps/web/src/App.test.tsx");

  await use("app.scaffold", { template: "fullstack", name: "Laps <& $& lengths>" }, project);

  expect(await project.workspace.readText(APP)).toBe(COUNTER_APP);
  expect(await project.workspace.exists("apps/web/src/App.test.tsx")).toBe(false);
  expect(await project.workspace.readText("package.json")).toContain('"hono"');
  expect(await project.workspace.readText("apps/web/index.html")).toContain("Laps &#60;&#38; $&#38; lengths&#62;");
  expect(await project.workspace.list()).toEqual(expect.arrayContaining([".env.example", ".gitignore", "Dockerfile"]));
});
