import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../test/support/contexts.ts";
import { Folder } from "../store/folder.ts";
import { sha256 } from "../store/hash.ts";
import { writeHandOver } from "./write-hand-over.ts";

function handOver(out, projectId, files) {
  const receipt = {
    ...{ projectId, title: "", brief: "", revision: 1, runId: "r", status: "done", accepted: true, issuedAt: "" },
    ...{ template: null, deliverables: [], contractChanges: [], checks: [], waivers: [], notes: [], evidence: [] },
    ...{ models: [], cost: null, tokens: { input: 0, output: 0, total: 0 } },
    files: Object.entries(files).map(([path, content]) => ({ path, sha256: sha256(content) })),
  };
  const entries = Object.entries({ ...files, "receipt.json": JSON.stringify(receipt) });
  return writeHandOver(
    out,
    projectId,
    entries.map(([path, content]) => ({ path, content })),
  );
}

async function contentsOf(out) {
  const paths = (await new Folder(out).list()).filter((path) => path !== "receipt.json");
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(out, path), "utf8")]));
}

test("the user's own files survive a hand-over into their folder", async () => {
  const out = temporaryFolder();
  const own = {
    "post.md": "mine",
    "post.md.bak": "older",
    "receipt.json": "a shop's",
    research: "a file",
    "x.md": "x",
  };
  for (const [path, content] of Object.entries(own)) writeFileSync(join(out, path), content);

  const setAside = await handOver(out, "p_1", { "post.md": "new", "research/notes.md": "notes" });

  expect(setAside).toHaveLength(3);
  expect(await contentsOf(out)).toEqual({
    "post.md": "new",
    "post.md.2.bak": "mine",
    "post.md.bak": "older",
    "receipt.json.bak": "a shop's",
    "research.bak": "a file",
    "research/notes.md": "notes",
    "x.md": "x",
  });
});

test("a later revision replaces the earlier one, but for what the user edited", async () => {
  const out = temporaryFolder();
  await handOver(out, "p_1", { "post.md": "first", "gone.md": "first", "edited.md": "first" });
  writeFileSync(join(out, "edited.md"), "mine");

  await handOver(out, "p_1", { "post.md": "second", "edited.md": "second" });

  expect(await contentsOf(out)).toEqual({ "post.md": "second", "edited.md": "second", "edited.md.bak": "mine" });
});

test("another project's files are not cleared away", async () => {
  const out = temporaryFolder();
  await handOver(out, "p_1", { "report.md": "first" });

  await handOver(out, "p_2", { "post.md": "second" });

  expect(await contentsOf(out)).toEqual({ "post.md": "second", "report.md": "first" });
});

test("nothing is written through a link", async () => {
  const [out, elsewhere] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(join(elsewhere, "post.md"), "mine");
  symlinkSync(join(elsewhere, "post.md"), join(out, "post.md"));
  symlinkSync(elsewhere, join(out, "notes"));

  await handOver(out, "p_1", { "post.md": "new", "notes/post.md": "new" });

  expect(await contentsOf(elsewhere)).toEqual({ "post.md": "mine" });
  expect(await contentsOf(out)).toEqual({ "post.md": "new", "notes/post.md": "new" });
});
