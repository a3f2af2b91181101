import { expect, test } from "vitest";
import { stringify } from "yaml";
import { commandLineWith } from "../support/command-line.ts";
import { startModel } from "../support/model-server.ts";
import { generatorOf } from "../support/studio.ts";
import { byTask, gate, statuses, writes } from "./scripts.ts";

test("after kill -9 the project is failed as interrupted, finished work is kept, and resume does the rest", async () => {
  const held = gate(writes("b.md", "B."));
  const model = await startModel(byTask({ a: [writes("a.md", "A.")], b: [held] }));
  const files = { "steps.yaml": stringify(generatorOf({ key: "a" }, { key: "b", dependsOn: ["a"] }).generator) };
  const { handover } = await commandLineWith({ model, files });
  const running = handover("run", "Write two notes.", "--generator", "steps.yaml", "--no-web");
  await held.reached;
  running.kill("SIGKILL");
  await running;

  const [listed] = JSON.parse((await handover("list", "--json")).stdout).items;
  expect(listed.status).toBe("failed");
  held.open();
  const resumed = JSON.parse((await handover("resume", listed.id, "--json")).stdout);

  expect(statuses(resumed)).toEqual({ research: "done", a: "done", b: "done" });
  expect(resumed.status).toBe("done");
  expect(model.requests.filter(({ task }) => task === "a")).toHaveLength(2);
});
