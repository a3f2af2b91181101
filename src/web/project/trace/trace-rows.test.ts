import { expect, test } from "vitest";
import { groupEvents, titleOf } from "./trace-rows.ts";

test("a task of an earlier run keeps its own title, though a later task has its key", () => {
  const groups = groupEvents([
    { runId: "first", kind: "plan", message: "Planned." },
    { runId: "first", kind: "task", task: "deck", message: "Started “Write the “Q3” deck” (designer)." },
    { runId: "first", kind: "status", message: "Done." },
    { runId: "second", kind: "note", task: "deck", message: "Your agent takes this task." },
  ]);
  const project = { runId: "second", tasks: [{ key: "deck", title: "Shorten the trial" }] };

  expect(groups.map((group) => titleOf(group, project))).toEqual([
    "Start",
    "Write the “Q3” deck",
    "Verdict",
    "Shorten the trial",
  ]);
});
