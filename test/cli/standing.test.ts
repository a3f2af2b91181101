import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { commandLineWith } from "../support/command-line.ts";
import { POST, postRequest, writerOf } from "../support/writer.ts";

const NOTICE = "out/DRAFT-NOT-ACCEPTED.txt";
const generatorOf = (clauses) => JSON.stringify(postRequest(clauses).generator);

test("--out keeps a failed run's paths, says that it is a draft, and stops saying so once accepted work replaces it", async () => {
  const files = { "long.json": generatorOf({ length: { min: 100 } }), "any.json": generatorOf() };
  const { handover, folder } = await commandLineWith({ model: await writerOf(), files });
  const run = (generator) => handover("run", "A post.", "--generator", generator, "--out", "out");

  const failed = await run("long.json");

  expect(failed).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/post\.md {2}draft/) });
  expect(await folder.readText("out/post.md")).toBe(POST);
  const [tally] = /\d+ of \d+ checks passed, 1 failed/.exec(failed.stdout);
  expect(await folder.readText(NOTICE)).toContain(tally);
  expect(await folder.readText("out/RECEIPT.md")).toContain(tally);
  const { checks } = JSON.parse((await handover("verify", "out", "--json")).stdout);
  const objections = checks.filter(({ state }) => state === "failed").map(({ id }) => id);
  expect(objections).toEqual(["receipt.accepted", "document.length"]);

  expect((await run("any.json")).exitCode).toBe(0);
  expect(await folder.exists(NOTICE)).toBe(false);
  expect((await handover("verify", "out")).exitCode).toBe(0);
});

test("two conflicts make a draft, and the steps that are advised for them get the work accepted", async () => {
  const model = await writerOf();
  const { handover, env } = await commandLineWith({
    model,
    files: { "post.json": generatorOf({ exports: ["docx"] }) },
  });
  const { id } = JSON.parse((await handover("run", "A post.", "--generator", "post.json", "--json")).stdout);
  const workingCopy = new Folder(join(env.HANDOVER_HOME, "projects", id));
  const parts = unzipSync(await workingCopy.read("post.docx"));
  const body = strFromU8(parts["word/document.xml"]).replace("often", "daily");
  await workingCopy.write("post.docx", zipSync({ ...parts, "word/document.xml": strToU8(body) }));
  await workingCopy.write("post.md", POST.replace("often", "weekly"));

  const { stdout } = await handover("recheck", id);

  expect(stdout).toMatch(/post\.md {2}draft/);
  const advised = (output, keep) => new RegExp(` {2}handover (settle .* ${keep})$`, "m").exec(output)[1].split(" ");
  // The Markdown that is chosen here differs from the edited Word file, which is the second conflict.
  const first = await handover(...advised(stdout, "other"));
  expect(first).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("post.yours.docx") });
  expect((await handover(...advised(first.stdout, "current"))).exitCode).toBe(0);
  expect(await workingCopy.readText("post.md")).toBe(POST.replace("often", "weekly"));
});
