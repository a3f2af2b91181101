import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { temporaryFolder } from "../support/contexts.ts";

const repository = new Folder(join(import.meta.dirname, "../.."));

/** Lints one planted file under the repository's own rules, away from the real sources. */
async function lint(path, from) {
  const tree = new Folder(temporaryFolder());
  for (const name of ["biome.json", ".gitignore"]) await tree.write(name, await repository.read(name));
  await tree.write(path, `import { thing } from "${from}";\n\nexport const planted = thing;\n`);
  return execa("biome", ["lint", "."], {
    cwd: tree.root,
    preferLocal: true,
    localDir: repository.root,
    reject: false,
    all: true,
  });
}

test.each([
  ["src/kinds/document/checks/planted.ts", "../../../model/gateway.ts"],
  ["src/kinds/app/checks/pages/planted.ts", "../../../../model/gateway.ts"],
  ["src/kinds/deck/checks/planted.ts", "../make/build.ts"],
  ["src/evidence/planted.ts", "../model/gateway.ts"],
  ["src/store/planted.ts", "../studio/studio.ts"],
])("the linter fails %s for importing %s", async (path, from) => {
  const { exitCode, all } = await lint(path, from);

  expect(exitCode).toBe(1);
  expect(all).toContain("noRestrictedImports");
});

test("the linter lets a check import from the layers beneath it", async () => {
  expect((await lint("src/kinds/document/checks/planted.ts", "../../../core/check.ts")).exitCode).toBe(0);
});
