import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { stalls, startModel } from "../support/model-server.ts";
import { serverWith } from "../support/server.ts";
import { postRequest } from "../support/writer.ts";

test("a project that is being created as the server closes exists before the studio stops its runs", async () => {
  const { app, studio, listen } = await serverWith({ model: await startModel(() => stalls()) });
  const origin = await listen();
  const { create } = studio.projects;
  const closed = new Promise((resolve) => {
    vi.spyOn(studio.projects, "create").mockImplementation(async (request) => {
      resolve(app.close());
      await sleep(200);
      return create(request);
    });
  });

  const order = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(postRequest()),
  };
  await fetch(`${origin}/api/studio/projects`, order).catch(() => "cut off");
  await closed;

  expect((await studio.projects.list()).items).toHaveLength(1);
});
