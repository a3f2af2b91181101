import { expect, test } from "vitest";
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
