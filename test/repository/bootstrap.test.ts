import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { consentFor } from "../../scripts/bootstrap/install-programs.mjs";
import { Folder } from "../../src/store/folder.ts";
import { temporaryFolder } from "../support/contexts.ts";

const repository = new Folder(join(import.meta.dirname, "../.."));

test.each([
  ["start", { root: true, terminal: true }, "ask"],
  ["start", { root: true }, "leave"],
  ["start", { ci: true }, "leave"],
  ["test", { terminal: true }, "ask"],
  ["test", {}, "leave"],
  ["test", { root: true }, "install"],
  ["test", { ci: true }, "install"],
  ["setup", {}, "install"],
])("npm %s under %j will %s system packages", (task, circumstances, consent) => {
  expect(consentFor(task, circumstances)).toBe(consent);
});

test("too old a Node is refused before anything is installed", async () => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.11.0"})`;
  const bootstrap = join(repository.root, "scripts/bootstrap.mjs");

  const { exitCode, stderr } = await execa(process.execPath, ["--import", pretend, bootstrap, "build"], {
    reject: false,
  });

  expect(exitCode).toBe(2);
  expect(stderr).toContain("needs Node 20.19 or later, and this is 20.11.0");
});

test.each([
  ["", 0, "1 passed, 0 failed, 1 skipped"],
  ["true", 1, "1 passed, 1 failed"],
])("a skipped test is listed, and with CI=%j the run exits with %i", async (CI, status, closingLine) => {
  const suite = new Folder(temporaryFolder());
  await suite.write("a.test.js", 'test("runs", () => {}); test.runIf(false)("needs a browser", () => {});');
  const reporter = `--reporter=${join(repository.root, "scripts/tally-reporter.mjs")}`;
  const options = { cwd: suite.root, env: { CI }, preferLocal: true, localDir: repository.root, reject: false };

  const { exitCode, stdout } = await execa("vitest", ["run", "--globals", reporter], options);

  expect(stdout.split("\n").slice(-2)).toEqual(["  a.test.js: needs a browser", closingLine]);
  expect(exitCode).toBe(status);
});

test("the package carries every template, generator and example", async () => {
  // A copy without scripts, since packing the checkout itself would build it under the other tests' feet.
  const copy = new Folder(temporaryFolder());
  const { scripts: _, ...manifest } = JSON.parse(await repository.readText("package.json"));
  await copy.write("package.json", JSON.stringify(manifest));
  const assets = (
    await Promise.all(["templates", "generators", "examples"].map((name) => repository.list(name)))
  ).flat();
  for (const path of assets) await copy.write(path, await repository.read(path));

  const { stdout } = await execa("npm", ["pack", "--dry-run", "--json"], { cwd: copy.root });

  const [{ files }] = Object.values(JSON.parse(stdout));
  expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(assets));
  // npm renames this one as it installs a package.
  expect(assets.filter((path) => path.endsWith("/.gitignore"))).toEqual([]);
});
