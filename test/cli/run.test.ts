import { expect, test, vi } from "vitest";
import { commandLineWith } from "../support/command-line.ts";
import { calls, refuses, says, stalls, startModel } from "../support/model-server.ts";
import { POST, postRequest, writerOf } from "../support/writer.ts";

const WRITE = calls("files_write", { path: "post.md", content: POST });
const RUN = ["run", "A post on small teams.", "--generator", "post.json"];
const generatorFile = (clauses) => ({ "post.json": JSON.stringify(postRequest(clauses).generator) });

test("a run shows its limits, ends with checks, cost and files, and its hand-over verifies until a byte changes", async () => {
  const steering = "Written.\u001b]0;owned\u0007\u001b[2J";
  const model = await startModel(WRITE, says(steering, { cost: 0.25 }));
  const { handover, folder } = await commandLineWith({ model, files: generatorFile() });

  const { exitCode, stdout } = await handover(...RUN, "--budget", "2", "--title", steering, "--out", "post");

  expect(exitCode).toBe(0);
  expect(stdout).toMatch(
    /Limits: \$2\.00.*Project received.*Checks of post\.md.*✓ Done.*Cost +\$0\.25.*post\/post\.md/s,
  );
  expect(stdout).not.toContain("\u001b");
  expect(await folder.readText("post/post.md")).toBe(POST);
  expect((await handover("verify", "post")).exitCode).toBe(0);

  await folder.write("post/post.md", `${POST} `);
  expect(await handover("verify", "post")).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/post\.md.*changed/),
  });
});

test("failed work exits 1 and is still handed over, and the user can waive the finding", async () => {
  const files = generatorFile({ length: { min: 800 } });
  const { handover, folder } = await commandLineWith({ model: await writerOf(), files });

  const { exitCode, stdout, stderr } = await handover(...RUN, "--out", "post", "--json");
  const { id, status } = JSON.parse(stdout);

  expect([exitCode, status]).toEqual([1, "failed"]);
  expect(stderr).toContain(`handover waive ${id} document.length`);
  expect(await folder.readText("post/post.md")).toBe(POST);

  const waived = await handover("waive", id, "document.length", "--out", "post");

  expect(waived).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("1 waived") });
  expect(JSON.parse(await folder.readText("post/receipt.json")).accepted).toBe(true);
  expect((await folder.list("post")).filter((path) => path.endsWith(".bak"))).toEqual([]);
});

test("Ctrl-C stops a run that waits on its model, and resume finishes it", async () => {
  const model = await startModel(stalls(), WRITE, says("Written."));
  const { handover } = await commandLineWith({ model, files: generatorFile() });

  const running = handover(...RUN, "--json");
  await vi.waitUntil(() => model.requests.length > 0, 60_000);
  running.kill("SIGINT");
  const { exitCode, stdout } = await running;
  const { id, status } = JSON.parse(stdout);

  expect([exitCode, status]).toEqual([1, "stopped"]);
  expect((await handover("resume", id)).exitCode).toBe(0);
  expect(JSON.parse((await handover("list", "--json")).stdout).items).toMatchObject([{ id, status: "done" }]);
});

test("another process can stop a run", async () => {
  const model = await startModel(stalls());
  const { handover } = await commandLineWith({ model, files: generatorFile() });

  const running = handover(...RUN);
  const { value: firstLine } = await running[Symbol.asyncIterator]().next();
  const stop = await handover("stop", /p_\w+/.exec(firstLine)[0]);

  expect(stop).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("Stopped") });
  expect((await running).exitCode).toBe(1);
});

test("an open question is shown with its command, and answering it runs the revision to its end", async () => {
  const ambiguity = { question: "For whom?", options: ["Managers", "Engineers"] };
  const model = await startModel(({ name, turn, text }) => {
    if (name === "reading") return says({ verdict: "pass", summary: "Fine.", strengths: [], issues: [], ambiguity });
    if (name || turn > 0) return says("Written.");
    return text.includes("Engineers")
      ? calls("files_write", { path: "post.md", content: `${POST}\nFor us.\n` })
      : WRITE;
  });
  const { handover, folder } = await commandLineWith({
    model,
    files: generatorFile(),
    env: { HANDOVER_READING: "on" },
  });
  const [, signal] = /handover answer (\w+)/.exec((await handover(...RUN)).stdout);

  const { exitCode, stdout } = await handover("answer", signal, "2", "--budget", "1", "--out", "post", "--json");

  expect([exitCode, JSON.parse(stdout)]).toMatchObject([0, { revision: 2, status: "done", limits: { usd: 1 } }]);
  expect(await folder.readText("post/post.md")).toContain("For us.");
  expect((await handover("show", JSON.parse(stdout).id, "--trace")).stdout).toMatch(
    /Project received.*Engineers.*✓ Done/s,
  );
});

test("with no model, run exits 2 and names the ways to get one", async () => {
  const { handover } = await commandLineWith();

  const { exitCode, stdout, stderr } = await handover("run", "A post.", "--json");

  expect(exitCode).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ code: "no-model" });
  for (const way of [/OpenRouter/i, /Ollama/, /LM Studio/, /llama\.cpp/]) expect(stderr).toMatch(way);
});

test("a wrong key is a fault of the set-up, named with its fix", async () => {
  const { handover } = await commandLineWith({ model: await startModel(() => refuses(401, "Bad key.")) });

  expect(await handover("run", "A post.")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/error: .*key.*\n +fix: /),
  });
});

test("wrong usage exits 2 before any model is asked", async () => {
  const model = await writerOf();
  const { handover } = await commandLineWith({ model, files: { taken: "a file" } });
  const cases = [
    [["--budget", "lots"], "such as 2.50"],
    [["--attach", "gone.pdf"], "no file at gone.pdf"],
    [["--out", "taken"], "--out taken"],
  ];

  for (const [flags, message] of cases) {
    expect(await handover("run", "A post.", ...flags)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
  }
  expect(model.requests).toEqual([]);
});
