import { symlink } from "node:fs/promises";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { deliver } from "../../src/cli/deliver.ts";
import { sha256 } from "../../src/store/hash.ts";
import { verifyHandOver } from "../../src/studio/verify.ts";
import { contextWith, temporaryFolder, testSettings } from "../support/contexts.ts";
import { calls, says, together } from "../support/model-server.ts";
import { generatorOf, oneStep, studioWith, studioWithSettings } from "../support/studio.ts";
import { page, startWeb } from "../support/web-server.ts";
import { byTask, post, words, writes } from "./scripts.ts";

const verify = (target) => verifyHandOver(target, { settings: testSettings(), approve: async () => false });
const problems = ({ checks }) => checks.flatMap(({ findings }) => findings.map(({ problem }) => problem));

async function handedOver(count = 50) {
  const studio = await studioWith(
    together(writes("post.md", words(count)), writes("notes.txt", "Notes.")),
    says("Done."),
  );
  return studio.handOverTo(await studio.run(oneStep(post({ length: { min: 40 }, maxRepairs: 0 }))));
}

test("a hand-over verifies as a folder, and as a zip made again by hand", async () => {
  const folder = await handedOver();
  const entries = await Promise.all(
    (await folder.list()).map(async (path) => [`work/${path}`, await folder.read(path)]),
  );
  const { workspace } = await contextWith({
    "work.zip": zipSync({ ...Object.fromEntries(entries), "work/.DS_Store": new Uint8Array(1) }),
  });

  const verdict = await verify(folder.root);

  expect(verdict.accepted).toBe(true);
  expect(verdict.checks.map(({ id }) => id)).toEqual(expect.arrayContaining(["receipt.files", "document.length"]));
  expect(await verify(join(workspace.root, "work.zip"))).toEqual(verdict);
  expect(await folder.readText("RECEIPT.md")).toContain("**Accepted.**");
});

test("verify names each file that was changed by one byte, added or removed", async () => {
  const folder = await handedOver();
  await folder.write("post.md", words(50).replace("s", "S"));
  await folder.write("extra.md", "New.");
  await folder.remove("notes.txt");
  await symlink("post.md", join(folder.root, "link.md"));

  const verdict = await verify(folder.root);

  expect(verdict.accepted).toBe(false);
  expect(problems(verdict)).toEqual([
    "extra.md was added after the hand-over.",
    "link.md was added after the hand-over.",
    "notes.txt was removed after the hand-over.",
    "post.md was changed after the hand-over.",
  ]);
});

test("a receipt rewritten to fit worse files still fails, because the checks run again", async () => {
  const folder = await handedOver();
  await folder.write("post.md", words(5));
  await folder.write(
    "receipt.json",
    (await folder.readText("receipt.json")).replaceAll(sha256(words(50)), sha256(words(5))),
  );

  expect(problems(await verify(folder.root))).toEqual([
    "receipt.json was changed after the hand-over.",
    "post.md has 5 words; the contract asks for at least 40.",
  ]);
});

test("a receipt may be laid out anew, but a contract loosened in it fails", async () => {
  const folder = await handedOver();
  const { version, deliverables, ...rest } = JSON.parse(await folder.readText("receipt.json"));
  await folder.write("receipt.json", JSON.stringify({ deliverables, ...rest }));
  expect((await verify(join(folder.root, "receipt.json"))).accepted).toBe(true);

  deliverables[0].contract.length.min = 4;
  await folder.write("receipt.json", JSON.stringify({ deliverables, ...rest }));

  expect(problems(await verify(folder.root))).toEqual(["receipt.json was changed after the hand-over."]);
});

test("a deliverable that had to give its name to the receipt is listed, and verifies", async () => {
  const studio = await studioWith(writes("receipt.md", "Received with thanks."), says("Done."));
  const project = await studio.run(oneStep(post({ path: "receipt.md" })));
  const out = temporaryFolder();

  expect((await deliver(studio, project, { out })).paths).toEqual(["receipt.project.md"]);
  expect((await verify(out)).accepted).toBe(true);
});

test("failed work is handed over too, and never verifies", async () => {
  const folder = await handedOver(5);

  expect(await folder.readText("RECEIPT.md")).toContain("Not accepted (failed)");
  expect((await verify(folder.root)).accepted).toBe(false);
});

test("an agent's file cannot pose as the receipt", async () => {
  const studio = await studioWith(together(writes("post.md", "Words."), writes("receipt.json", "{}")), says("Done."));
  const folder = await studio.handOverTo(await studio.run(oneStep(post())));

  expect(await folder.readText("receipt.project.json")).toBe("{}");
  expect((await verify(folder.root)).accepted).toBe(true);
});

test("the pages behind citations travel with the hand-over", async () => {
  const fact = "Teams that review within a day merge 42% more changes each quarter.";
  const web = await startWeb({ "/study": page("A study", fact, words(80)) });
  const draft = [
    calls("web_fetch", { url: web.url("/study") }),
    writes("post.md", `${fact.slice(0, -1)} ([study](${web.url("/study")})).`),
  ];
  const studio = await studioWithSettings(web.settings, byTask({ draft }));
  const project = await studio.run(oneStep(post({ sources: { min: 1 } }), { skills: ["web.fetch", "files.write"] }));

  const verdict = await verify((await studio.handOverTo(project)).root);

  expect(verdict.accepted).toBe(true);
  expect(verdict.checks.find(({ id }) => id === "document.figures").state).toBe("passed");
});

test("attachments are never outputs, and go along only on request", async () => {
  const studio = await studioWith(
    byTask({ draft: [writes("post.md", "Revenue was 4,210 euros in March ([ledger](attachment:ledger.txt)).")] }),
  );
  const attachments = [
    await studio.upload("ledger.txt", "Revenue was 4,210 euros in March. The safe's code is swordfish."),
  ];
  const project = await studio.run({ ...generatorOf({ key: "draft", contract: post() }), attachments });
  const holdsSecret = async (folder) =>
    (await Promise.all((await folder.list()).map((path) => folder.readText(path)))).join().includes("swordfish");

  const [without, whole] = [await studio.handOverTo(project), await studio.handOverTo(project, { attachments: true })];

  expect(project).toMatchObject({ status: "done", attachments: ["ledger.txt"], outputs: [{ path: "post.md" }] });
  expect([await holdsSecret(without), await holdsSecret(whole)]).toEqual([false, true]);
  expect((await verify(without.root)).checks.find(({ id }) => id === "document.figures").state).toBe("not-run");
  expect((await verify(whole.root)).accepted).toBe(true);
});

test.each([
  [{ "post.md": "x" }, ".", "no-receipt"],
  [{ "receipt.json": "{" }, ".", "invalid-receipt"],
  [{ "a.zip": "not a zip" }, "a.zip", "damaged-file"],
  [{ "a.zip": zipSync({ "../out.txt": new Uint8Array(1) }) }, "a.zip", "damaged-file"],
])("what is no hand-over is refused with the cause: %#", async (files, target, code) => {
  const { workspace } = await contextWith(files);

  await expect(verify(join(workspace.root, target))).rejects.toMatchObject({ code });
});
