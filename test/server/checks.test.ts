import { readdir } from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { REPORT, SOURCES, statesOf } from "../support/checked-files.ts";
import { temporaryFolder } from "../support/contexts.ts";
import { serverWith } from "../support/server.ts";

const SENT_SOURCES = Object.entries(SOURCES).map((source) => ["sources", ...source]);

async function post(...parts) {
  const origin = await (await serverWith()).listen();
  const scratch = temporaryFolder();
  vi.stubEnv("TMPDIR", scratch);
  onTestFinished(() => void vi.unstubAllEnvs());
  const body = new FormData();
  for (const [field, name, content] of parts) {
    if (content === undefined) body.append(field, name);
    else body.append(field, new Blob([content]), name);
  }
  const response = await fetch(`${origin}/api/checks`, { method: "POST", body });
  const text = await response.text();
  expect(text).not.toContain(scratch);
  // Threads that run from source leave their compiler's cache there.
  expect((await readdir(scratch)).filter((name) => !name.startsWith("tsx-cache"))).toEqual([]);
  return { status: response.status, answer: JSON.parse(text) };
}

test("uploaded files are checked and not kept, and pictures that were not sent fail nothing", async () => {
  const report = `${REPORT}\n![Map](map.png)\n`;
  const { status, answer } = await post(
    ...SENT_SOURCES,
    ["file", "report.md", report],
    ["brief", "Say that it grew 10.8%."],
  );

  expect(status).toBe(200);
  expect(statesOf(answer)).toEqual([
    "340 found",
    "2.1 million found",
    "€5.1 billion not-found",
    "10.8% given",
    "3% assumed",
  ]);
  expect(answer.checks.filter(({ state }) => state === "failed").map(({ id }) => id)).toEqual([
    "document.untraced-figures",
  ]);
});

test.each([
  ["holds no file", SENT_SOURCES],
  ["is not a Word file", [["file", "index.html", "<p>Hello</p>"]]],
  ["report.pptx", [["file", "report.pptx", "not a zip"], ...SENT_SOURCES]],
  ["Two sources are named", [["file", "report.md", REPORT], ...SENT_SOURCES, ["sources", "review.md", "Other."]]],
  [
    "budget",
    [
      ["file", "report.md", REPORT],
      ["budget", "lots"],
    ],
  ],
])("a bad form is refused with its fix, and leaves nothing behind: %s", async (problem, parts) => {
  expect(await post(...parts)).toMatchObject({
    status: 400,
    answer: { problem: expect.stringContaining(problem), fix: expect.any(String) },
  });
});
