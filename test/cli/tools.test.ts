import { expect, test } from "vitest";
import { descendants, parseXml } from "../../src/formats/ooxml/xml.ts";
import { commandLineWith } from "../support/command-line.ts";
import { POST } from "../support/writer.ts";

test("check judges anyone's file without a model, and writes JUnit that fails where it does", async () => {
  const files = { "a <post>.md": POST, "contract.yaml": "kind: document\npath: post.md\nterms: ['R&D']" };
  const { handover, folder } = await commandLineWith({ files });

  const good = await handover("check", "a <post>.md");
  const bad = await handover(
    "check",
    "a <post>.md",
    "--contract",
    "contract.yaml",
    "--junit",
    "out/junit.xml",
    "--json",
  );

  expect(good).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("✓ Accepted") });
  expect([bad.exitCode, JSON.parse(bad.stdout).accepted]).toEqual([1, false]);
  const report = parseXml(await folder.readText("out/junit.xml"));
  expect(descendants(report, "testcase")).toHaveLength(JSON.parse(bad.stdout).checks.length);
  expect(descendants(report, "failure").map(({ textContent }) => textContent)).toEqual([
    expect.stringContaining("R&D"),
  ]);
});

test("convert writes beside the file, reads it back as text, and replaces nothing unasked", async () => {
  const { handover } = await commandLineWith({ files: { "post.md": POST } });

  expect((await handover("convert", "post.md", "--to", "docx")).exitCode).toBe(0);
  expect((await handover("convert", "post.docx", "--to", "text")).stdout).toContain("Small teams ship often");
  expect(await handover("convert", "post.md", "--to", "docx")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("-o post.docx"),
  });
});

test("serve answers plain requests, names a port that is taken, and ends cleanly", async () => {
  const { handover } = await commandLineWith();

  const serving = handover("serve", "--port", "0");
  const { value: firstLine } = await serving[Symbol.asyncIterator]().next();
  const url = new URL(/http:\S+/.exec(firstLine)[0]);

  expect(await (await fetch(new URL("/api/health", url))).json()).toMatchObject({ status: "ok" });
  expect(await handover("serve", "--port", url.port)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("is in use"),
  });
  serving.kill("SIGTERM");
  expect((await serving).exitCode).toBe(0);
});

test("serve does not listen beyond loopback without a token", async () => {
  const { handover } = await commandLineWith();

  expect(await handover("serve", "--host")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("HANDOVER_TOKEN"),
  });
});

test("doctor fails for want of a model, and only warns of a missing program", async () => {
  const { handover } = await commandLineWith({ env: { HANDOVER_BROWSER: "/nowhere/chrome" } });

  const { exitCode, stdout } = await handover("doctor", "--json");

  const faults = JSON.parse(stdout).checks.filter(({ available }) => !available);
  expect(exitCode).toBe(2);
  expect(faults).toContainEqual(expect.objectContaining({ name: "Browser", required: false }));
  expect(faults.filter(({ required }) => required)).toMatchObject([{ problem: expect.stringMatching(/no model/i) }]);
});

test("a contract of an unknown kind is refused with the kind that was given and those that exist", async () => {
  const { handover, folder } = await commandLineWith();
  await folder.write("post.md", "# Post\n");
  await folder.write("contract.yaml", "kind: report\n");

  expect(await handover("check", "post.md", "--contract", "contract.yaml")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/kind is "report", but must be document, deck,\s+workbook,\s+edit,\s+app/),
  });
});
