import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { startStandIn } from "../../test/support/apps.ts";
import { contextWith, temporaryFolder, testSettings } from "../../test/support/contexts.ts";
import { Folder } from "../store/folder.ts";
import { readDependencySet } from "./packages/dependency-set.ts";
import { addPackages, dependenciesFor, STARTERS, starterFolder } from "./packages.ts";

afterEach(() => vi.unstubAllEnvs());

/** A registry with one package, whose install script would leave a file behind. */
async function startRegistry() {
  const folder = new Folder(temporaryFolder());
  const marker = join(folder.root, "script-ran");
  const tarballs = {};
  for (const version of ["1.0.0", "1.1.0"]) {
    const manifest = { name: "tide-table", version, scripts: { postinstall: `touch ${marker}` } };
    await folder.write("package/package.json", JSON.stringify(manifest));
    tarballs[version] = execFileSync("tar", ["-czf", "-", "package"], { cwd: folder.root });
  }
  const registry = await startStandIn((path) => {
    const versions = Object.keys(tarballs).map((version) => {
      const dist = { tarball: `${registry.url}tide-table/-/tide-table-${version}.tgz` };
      return [version, { name: "tide-table", version, dist }];
    });
    const about = { name: "tide-table", "dist-tags": { latest: "1.1.0" }, versions: Object.fromEntries(versions) };
    return path === "/tide-table" ? JSON.stringify(about) : tarballs[/-([\d.]+)\.tgz$/.exec(path)?.[1]];
  });
  vi.stubEnv("npm_config_registry", registry.url);
  vi.stubEnv("npm_config_cache", temporaryFolder());
  return { ...registry, marker };
}

function appWith(manifest, more = {}, approve = vi.fn(async () => true)) {
  const settings = testSettings({ cacheFolder: temporaryFolder() });
  return contextWith({ "package.json": JSON.stringify(manifest), ...more }, { settings, approve });
}

test("an approved package is added from the user's registry, and neither its scripts nor the project's .npmrc apply", async () => {
  const [registry, elsewhere] = await Promise.all([startRegistry(), startStandIn("{}")]);
  const manifest = { name: "tides", scripts: { preinstall: `touch ${registry.marker}` } };
  const app = await appWith(manifest, { ".npmrc": `registry=${elsewhere.url}\nignore-scripts=false\n` });

  await addPackages(app.workspace.root, { packages: ["tide-table"] }, app);
  const [first, second] = await Promise.all([1, 2].map(() => dependenciesFor(app.workspace.root, app)));

  const dependencies = { "tide-table": "^1.1.0" };
  expect(JSON.parse(await app.workspace.readText("package.json"))).toEqual({ ...manifest, dependencies });
  expect(await app.workspace.readText("package-lock.json")).not.toContain(registry.host);
  expect(readdirSync(first[0].from)).toContain("tide-table");
  expect(second).toEqual(first);
  expect(app.approve.mock.calls).toEqual([[{ like: "package", action: "install tide-table from the npm registry" }]]);
  expect(existsSync(registry.marker)).toBe(false);
  expect(elsewhere.requests).toEqual([]);
});

test("a lockfile decides the version, and never the address", async () => {
  const [, elsewhere] = await Promise.all([startRegistry(), startStandIn("{}")]);
  const manifest = { dependencies: { "tide-table": "^1.0.0" } };
  const packages = { "": manifest, "node_modules/tide-table": { version: "1.0.0", resolved: `${elsewhere.url}x.tgz` } };
  const app = await appWith(manifest, { "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages }) });

  const [{ from }] = await dependenciesFor(app.workspace.root, app);

  expect(await new Folder(from).readText("tide-table/package.json")).toContain('"1.0.0"');
  expect(elsewhere.requests).toEqual([]);
});

test("a package written into package.json by hand needs approval too", async () => {
  const registry = await startRegistry();
  const app = await appWith({ dependencies: { react: "npm:tide-table@1" } }, {}, async () => false);

  await expect(dependenciesFor(app.workspace.root, app)).rejects.toMatchObject({
    code: "not-approved",
    problem: expect.stringContaining("tide-table"),
  });
  expect(registry.requests).toEqual([]);
});

test("a package that does not exist is the asker's fault, and a missing npm is the machine's", async () => {
  await startRegistry();
  const app = await appWith({});
  const add = () => addPackages(app.workspace.root, { packages: ["tide-tabel"] }, app);

  await expect(add()).rejects.toMatchObject({ kind: "input", log: expect.stringContaining("404") });
  vi.stubEnv("PATH", temporaryFolder());
  await expect(add()).rejects.toMatchObject({ kind: "setup", problem: expect.stringContaining("npm was not found") });
  expect(await app.workspace.list()).toEqual(["package.json"]);
});

test.for(["file:../other", "../other", "..", "owner/repo", "git+file:///repo", "x.tgz", "npm:a@file:b"])(
  "a dependency on %s is refused before npm starts",
  async (spec) => {
    await startRegistry();
    const app = await appWith({ dependencies: { helper: spec } });

    await expect(dependenciesFor(app.workspace.root, app)).rejects.toMatchObject({ code: "not-from-registry" });
  },
);

test("package.json saved with a BOM and CRLF shares the store of the clean one", async () => {
  const text = JSON.stringify({ dependencies: { react: "^19.0.0" } }, null, 2);
  const apps = [text, `\ufeff${text.replaceAll("\n", "\r\n")}`].map((saved) => contextWith({ "package.json": saved }));

  const [clean, saved] = await Promise.all(apps.map(async (app) => readDependencySet((await app).workspace)));

  expect(saved.key).toBe(clean.key);
});

test.for(STARTERS)("the %s starter's lockfile is current and names no registry", async (name) => {
  expect(await readDependencySet(starterFolder(name))).toMatchObject({ locked: true });
  expect(await starterFolder(name).readText("package-lock.json")).not.toContain('"resolved"');
});
