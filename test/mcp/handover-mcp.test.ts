import { existsSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { Folder } from "../../src/store/folder.ts";
import { BRIEF, changes, contractOf, partOf, replacing } from "../edits/support.ts";
import { byTask } from "../runs/scripts.ts";
import { COMMAND, commandLineWith } from "../support/command-line.ts";
import { hostingModel, hostingRequest, NO_PRICES } from "../support/hosting-post.ts";
import { generatorText } from "../support/library.ts";
import { calls, says, startModel } from "../support/model-server.ts";
import { cell, NEXT_SALES, reportRequest, SALES, scriptOf } from "../support/refreshing.ts";
import { POST, writerOf } from "../support/writer.ts";

/** The official client, on the real command. */
async function clientWith(options) {
  const { folder, env } = await commandLineWith(options);
  const client = new Client({ name: "test", version: "1" });
  const faults = [];
  client.onerror = (error) => faults.push(error.message);
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [...COMMAND, "mcp"], cwd: folder.root, env }),
  );
  onTestFinished(async () => {
    await client.close();
    expect(faults).toEqual([]);
  });
  async function call(name, input = {}) {
    const { isError, structuredContent, content } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return structuredContent ?? content[0].text;
  }
  return { call, client, folder, home: new Folder(env.HANDOVER_HOME) };
}

test("a coding agent starts a project, answers its question, takes its files and verifies them", async () => {
  const replaces = calls("library_create_generator", { yaml: generatorText("blog-post"), replace: true });
  const model = await startModel(
    byTask({ Draft: [replaces, calls("files_write", { path: "post.md", content: POST })] }),
  );
  const { call, folder, home } = await clientWith({ model });
  await home.write(
    "generators/note.yaml",
    generatorText("note", { skills: ["files.write", "library.create_generator"] }),
  );
  expect((await call("list_generators")).generators).toContainEqual({ id: "note", name: "Note" });
  await home.write("brands/northwind/brand.json", JSON.stringify({ name: "Northwind" }));
  expect((await call("list_brands")).brands).toEqual([{ id: "northwind", name: "Northwind", default: false }]);
  await expect(call("start_project", { brief: "A note.", brand: "Acme" })).rejects.toThrow("Northwind");

  const contract = { kind: "document", path: "post.md", terms: ["teams"] };
  const { id: project } = await call("start_project", { brief: "On small teams.", generatorId: "note", contract });
  const waiting = await call("follow_project", { project });
  expect(waiting).toMatchObject({ status: "running", signals: [{ options: expect.arrayContaining(["Refuse"]) }] });
  await call("answer_signal", { signal: waiting.signals[0].id, option: 3 });
  const ended = await call("follow_project", { project, after: waiting.next });

  expect(ended).toMatchObject({ status: "done", outputs: [{ path: "post.md" }], signals: [] });
  expect(ended.events).toContain("Finished “Draft”.");
  expect(ended.events).not.toContain(waiting.events[0]);
  expect(await call("list_projects")).toMatchObject({ items: [{ id: project }] });
  expect(await call("list_files", { project })).toMatchObject({ files: [{ path: "post.md" }] });
  expect(await call("read_file", { project, path: "post.md" })).toBe(POST);
  await expect(call("read_file", { project, path: "missing.md" })).rejects.toThrow("missing.md");

  await call("save_hand_over", { project, folder: "out" });
  expect(await call("verify", { path: "out" })).toMatchObject({ accepted: true });
  await folder.write("out/post.md", `${POST} `);
  expect(await call("verify", { path: "out" })).toMatchObject({ accepted: false });

  expect(await call("revise_project", { project, text: "Shorter." })).toMatchObject({
    revision: 2,
    acceptedRevision: 1,
  });
  await call("follow_project", { project });
  expect(await call("control_project", { project, action: "recheck" })).toMatchObject({ id: project });
});

test("a coding agent checks its own work with no model or database, and is told how to mend a mistake", async () => {
  const { call, home } = await clientWith({ files: { "post.md": POST } });

  expect(await call("check", { target: "post.md" })).toMatchObject({ accepted: true });
  const { accepted, checks } = await call("check", { target: "post.md", brief: "Write 800 words." });
  expect(accepted).toBe(false);
  expect(checks.filter(({ state }) => state === "failed")).toMatchObject([{ id: "document.length" }]);
  await expect(call("check", { target: "post.md", contract: { kind: "poem" } })).rejects.toThrow(
    "The contract is not valid",
  );
  expect(existsSync(join(home.root, "handover.db"))).toBe(false);
  await expect(call("start_project", { brief: "A post." })).rejects.toThrow(/"fix":/);
});

test("a coding agent checks a report against its sources, and gets what was not found first", async () => {
  const files = { "report.md": "We employ 340 people and own 19 ships.", "staff.csv": "Group,People\nEmployed,340\n" };
  const { call, home } = await clientWith({ files });

  expect(await call("check", { target: "report.md", sources: ["staff.csv"] })).toMatchObject({
    accepted: false,
    figures: [
      { text: "19", state: "not-found" },
      { text: "340", places: [{ address: "attachment:staff.csv#B2" }] },
    ],
  });
  await expect(call("check", { target: "report.md", sources: ["gone.csv"] })).rejects.toThrow("no file at gone.csv");
  expect(existsSync(join(home.root, "handover.db"))).toBe(false);
});

test("a coding agent is told that work is a draft, whichever way it takes it", async () => {
  const { call, client, home } = await clientWith({ model: await writerOf() });
  await home.write("generators/note.yaml", generatorText("note"));
  const contract = { kind: "document", path: "post.md", length: { min: 100 }, maxRepairs: 0 };
  const { id: project } = await call("start_project", { brief: "On small teams.", generatorId: "note", contract });

  const ended = await call("follow_project", { project });
  const { content } = await client.callTool({ name: "read_file", arguments: { project, path: "post.md" } });

  expect(ended).toMatchObject({
    accepted: false,
    tally: expect.stringContaining("1 failed"),
    outputs: [{ draft: true }],
  });
  expect((await call("list_files", { project })).files).toMatchObject([{ path: "post.md", draft: true }]);
  expect(content.map(({ text }) => text)).toEqual([POST, expect.stringContaining("post.DRAFT.md")]);
  expect((await call("save_hand_over", { project, folder: "out" })).drafts).toEqual(["post.md"]);
});

test("a coding agent is told what became of each ask, the gap first", async () => {
  const { call, home } = await clientWith({ model: await hostingModel(), env: { HANDOVER_READING: "on" } });
  const { brief, generator } = hostingRequest();
  await home.write("generators/post.yaml", JSON.stringify(generator));
  const { id: project } = await call("start_project", { brief, generatorId: "post" });

  expect(await call("follow_project", { project })).toMatchObject({
    accepted: false,
    askTally: "3 asks: 1 proved, 1 met, 1 unmet",
    asks: [
      { id: "ask.3", state: "unmet", cannot: true, reason: NO_PRICES },
      { state: "proved" },
      { state: "met", evidence: [{ at: { path: "post.md", line: 5 } }] },
    ],
  });
});

test("a coding agent refreshes a report, and is told what changed", async () => {
  const model = await startModel(scriptOf(`# Sales\n\nNorth sold 48,213[^a].\n\n${cell("a", "B2")}\n`));
  const { call, home } = await clientWith({ model, files: { "sales.csv": SALES, "next.csv": NEXT_SALES } });
  await home.write("generators/test.yaml", JSON.stringify(reportRequest().generator));
  const { id: project } = await call("start_project", {
    brief: "Sales.",
    generatorId: "test",
    attachments: ["sales.csv"],
  });
  await call("follow_project", { project, seconds: 600 });

  await call("refresh_project", { project, attachments: ["next.csv"] });

  expect(await call("follow_project", { project, seconds: 600 })).toMatchObject({
    acceptedRevision: 2,
    refresh: { figures: [{ from: "48,213", to: "45,900" }] },
  });
});

test("a coding agent has the user's file changed, and drops one of the changes", async () => {
  const both = changes(replacing("30 days", "45 days"), replacing("unlimited", "limited"));
  const model = await startModel(says({ asks: [] }), both, says("Done."));
  const files = { "contract.docx": Buffer.from(contractOf()) };
  const { call, folder } = await clientWith({ model, files, env: { HANDOVER_READING: "off" } });

  const { id: project } = await call("start_project", { brief: BRIEF, edit: "contract.docx" });
  expect((await call("follow_project", { project })).status).toBe("done");
  expect((await call("list_changes", { project })).changes).toMatchObject([{ after: "45" }, { id: "c2" }]);
  await call("choose_changes", { project, drop: ["c2"], base: 1 });
  expect(await call("follow_project", { project })).toMatchObject({ status: "done", revision: 2 });

  await call("save_hand_over", { project, folder: "out" });
  expect(partOf(await folder.read("out/contract.clean.docx"))).toMatch(/45.*unlimited/);
  expect(await folder.read("contract.docx")).toEqual(files["contract.docx"]);
});
