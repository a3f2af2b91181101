import { expect, test } from "vitest";
import { byTask, gate, post, writes } from "../runs/scripts.ts";
import { says, startModel, together } from "../support/model-server.ts";
import { serverWith } from "../support/server.ts";
import { generatorOf, oneStep } from "../support/studio.ts";

test("a stopped run gets no report, and the run that completes its work does", async () => {
  const held = gate(writes("post.md", "Small teams ship."));
  const { studio, get } = await serverWith({ model: await startModel(byTask({ draft: [held, says("Wrote it.")] })) });
  const { id } = await studio.projects.create(oneStep(post()));
  const reports = async () => (await get(`/api/studio/projects/${id}/reports`)).json();
  await held.reached;
  await studio.projects.stop(id);
  await studio.projects.settled(id);
  expect(await reports()).toEqual([]);

  held.open();
  await studio.projects.resume(id);
  await studio.projects.settled(id);

  const [report, ...others] = await reports();
  expect(others).toEqual([]);
  expect(report).toMatchObject({ subject: "document", finished: true, runIt: null });
  expect(report.built.files).toContainEqual({ path: "post.md", change: "added" });
  expect(report.built.tasks.at(-1)).toMatchObject({ title: "draft", summary: "Wrote it." });
  expect(await studio.signals.list()).toEqual([]);
});

test("the file route answers a client route with the nearest page, and a missing file with 404", async () => {
  const pages = ["site/index.html", "site/out/index.html", "site/docs/index.html"];
  const model = await startModel(byTask({ draft: [together(...pages.map((path) => writes(path, `<p>${path}</p>`)))] }));
  const { run, get } = await serverWith({ model });
  const { id } = await run(generatorOf({ key: "draft" }));
  const file = (path) => get(`/api/files/project/${id}/${path}`);

  expect((await file("site/docs/setup/linux")).body).toBe("<p>site/docs/index.html</p>");
  const about = await file("site/about");
  expect(about.body).toBe("<p>site/out/index.html</p>");
  expect(about.headers["content-security-policy"]).toMatch(/^sandbox .*frame-ancestors 'self'$/);
  expect((await file("site/logo.png")).statusCode).toBe(404);
  expect((await file("elsewhere")).statusCode).toBe(404);
});
