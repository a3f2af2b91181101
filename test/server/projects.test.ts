import { once } from "node:events";
import { expect, test } from "vitest";
import { ProjectSchema } from "../../src/core/project.ts";
import { MAX_UPLOAD_BYTES } from "../../src/core/requests.ts";
import { byTask, writes } from "../runs/scripts.ts";
import { calls, says, stalls, startModel } from "../support/model-server.ts";
import { serverWith } from "../support/server.ts";
import { POST, postRequest, writerOf } from "../support/writer.ts";

const PROJECTS = "/api/studio/projects";

/** The stream's messages, up to the one that `isLast` picks. */
async function readEvents(url, headers, isLast) {
  const messages = [];
  let pending = "";
  for await (const text of (await fetch(url, { headers })).body.pipeThrough(new TextDecoderStream())) {
    const blocks = (pending + text).split("\n\n");
    pending = blocks.pop();
    for (const block of blocks.filter((each) => each.includes("data: "))) {
      const { data, ...fields } = Object.fromEntries(block.split("\n").map((line) => line.split(/: (.*)/s)));
      messages.push({ ...fields, data: JSON.parse(data) });
      if (isLast(messages.at(-1))) return messages;
    }
  }
}

function formOf(fields) {
  const form = new FormData();
  for (const [name, value] of fields) form.append(name, value);
  return { method: "POST", body: form };
}

test("a brief posted as curl posts it is answered at once, and becomes a checked project", async () => {
  const { call, get, studio } = await serverWith({ model: await writerOf() });

  const asCurl = { "content-type": "application/x-www-form-urlencoded" };
  const created = await call("POST", PROJECTS, JSON.stringify(postRequest()), asCurl);
  const { id, status } = created.json();
  await studio.projects.settled(id);

  expect([created.statusCode, status]).toEqual([201, "planning"]);
  expect(ProjectSchema.parse((await get(`${PROJECTS}/${id}`)).json()).status).toBe("done");
  expect((await get(PROJECTS)).json()).toMatchObject({ items: [{ id }], next: null });
  expect((await get(`${PROJECTS}/${id}/trace?limit=1`)).json()).toMatchObject([
    { message: "Project received. Planning." },
  ]);
});

test("bad requests get a cause and a fix, and store nothing", async () => {
  const { call, get } = await serverWith({ model: await writerOf() });
  const cases = [
    [400, /brief/, call("POST", PROJECTS)],
    [400, /brief/i, call("POST", PROJECTS, { brief: " " })],
    [400, /JSON/, call("POST", PROJECTS, "{brief", { "content-type": "application/json" })],
    [400, /form/, call("POST", PROJECTS, "x", { "content-type": "multipart/form-data" })],
    [400, /budget/, call("POST", PROJECTS, { brief: "A post.", budget: -1 })],
    [400, /no generator "none"/, call("POST", PROJECTS, { brief: "A post.", generatorId: "none" })],
    [400, /limit/, get(`${PROJECTS}?limit=many`)],
    [400, /url/, get(`${PROJECTS}/%zz`)],
    [404, /p_none/, get(`${PROJECTS}/p_none`)],
    [404, /p_none/, get(`${PROJECTS}/p_none/events`)],
    [404, /PUT/, call("PUT", PROJECTS)],
    [413, /5 MB/, call("POST", PROJECTS, { brief: "x".repeat(6e6) })],
  ];

  for (const [status, problem, request] of cases) {
    const answer = await request;
    const expected = { code: expect.any(String), problem: expect.stringMatching(problem), fix: expect.any(String) };
    expect([answer.statusCode, answer.json()]).toMatchObject([status, expected]);
  }
  expect((await get(PROJECTS)).json().items).toEqual([]);
});

test("a stream that is taken up again loses and repeats no event", async () => {
  const { call, get, listen } = await serverWith({ model: await writerOf() });
  const { id } = (await call("POST", PROJECTS, postRequest())).json();
  const url = `${await listen()}${PROJECTS}/${id}/events?after=0`;

  const first = await readEvents(url, {}, ({ data }) => data.kind === "task");
  const rest = await readEvents(url, { "last-event-id": first.at(-1).id }, ({ data }) => /^Done/.test(data.message));

  const trace = (await get(`${PROJECTS}/${id}/trace`)).json();
  expect([...first, ...rest]).toEqual(trace.map((event) => ({ id: String(event.seq), data: event })));
});

test("a live stream shows the draft as it grows, and a stop ends the run", async () => {
  const listening = new AbortController();
  const draft = calls("files_write", { path: "post.md", content: POST.repeat(20) });
  const turn = once(listening.signal, "abort").then(() => stalls(draft));
  const model = await startModel(() => turn);
  const { call, listen } = await serverWith({ model });
  const { id } = (await call("POST", PROJECTS, postRequest())).json();

  const messages = await readEvents(`${await listen()}${PROJECTS}/${id}/events?live=1`, {}, ({ data }) => {
    listening.abort();
    return data.activity?.draft?.text;
  });
  const stopped = await call("POST", `${PROJECTS}/${id}/stop`, "", { "content-type": "application/json" });

  expect(messages.at(-1)).toMatchObject({ event: "activity", data: { task: "draft" } });
  expect(messages.at(-1).id).toBeUndefined();
  expect(stopped.json().status).toBe("stopped");
});

test("a failed project can be waived, edited, compared, restored, renamed and deleted", async () => {
  const { run, call, get, studio } = await serverWith({ model: await writerOf() });
  const { id, status } = await run(postRequest({ terms: ["review"] }));
  const project = `${PROJECTS}/${id}`;
  const after = async (route, body) => {
    expect((await call("POST", `${project}/${route}`, body)).json()).toMatchObject({ id });
    return studio.projects.settled(id);
  };

  expect(status).toBe("failed");
  expect(await after("recheck")).toMatchObject({ status: "failed" });
  expect(await after("waivers", { check: "document.terms" })).toMatchObject({ status: "done" });
  expect(await after("edits", { path: "post.md", content: `${POST}So is review.\n` })).toMatchObject({
    revision: 2,
    status: "done",
  });
  expect((await get(`${project}/compare?from=1&to=2`)).json().files[0].patch).toContain("+So is review.");
  expect((await get(`/api/files/project/${id}/post.md?revision=1`)).body).toBe(POST);
  expect(await after("restore", { revision: 1 })).toMatchObject({ revision: 3 });
  expect((await get(`${project}/revisions`)).json()).toHaveLength(3);
  expect((await call("PATCH", project, { title: "Renamed" })).json().title).toBe("Renamed");
  expect((await call("DELETE", project)).statusCode).toBe(204);
  expect((await get(project)).statusCode).toBe(404);
});

test("a plan that waits for review starts with the user's changes", async () => {
  const model = await writerOf();
  const { run, call, studio } = await serverWith({ model });
  const request = postRequest();
  const { id, status } = await run({ ...request, reviewPlan: true });
  const steps = request.generator.steps.map((step) => ({ ...step, instruction: "Write post.md for beginners." }));

  await call("POST", `${PROJECTS}/${id}/start`, { steps });

  expect([status, (await studio.projects.settled(id)).status]).toEqual(["waiting", "done"]);
  expect(model.requests[0].text).toContain("for beginners");
});

test("an open decision is listed, and answered by an option's number", async () => {
  const ambiguity = { question: "For whom?", options: ["Managers", "Engineers"] };
  const reading = { verdict: "pass", summary: "Fine.", strengths: [], issues: [], ambiguity };
  const model = await startModel(byTask({ Draft: [writes("post.md", POST)], reading: says(reading) }));
  const { run, call, get } = await serverWith({ model, env: { HANDOVER_READING: "on" } });
  const { id } = await run(postRequest());

  const [signal] = (await get("/api/signals")).json();
  const answered = await call("POST", `/api/signals/${signal.id}/answer`, { option: 2 });

  expect(signal).toMatchObject({ kind: "decision", source: `studio:${id}`, ...ambiguity });
  expect(answered.json().answer).toBe("Engineers");
});

test("files sent with the brief become sources, whose passages can be opened", async () => {
  const { listen, get, studio } = await serverWith({ model: await writerOf() });
  const notes = new File(["Reviews took nine hours on average."], "résumé.txt");

  const form = formOf([
    ["attachments", notes],
    ["request", JSON.stringify(postRequest())],
    ["title", "2024"],
    ["budget", "2"],
  ]);
  const { id } = await (await fetch((await listen()) + PROJECTS, form)).json();

  expect(await studio.projects.settled(id)).toMatchObject({
    title: "2024",
    attachments: ["résumé.txt"],
    limits: { usd: 2 },
  });
  const [{ address }] = (await get(`${PROJECTS}/${id}/sources`)).json().sources;
  const passage = await get(
    `${PROJECTS}/${id}/passage?${new URLSearchParams({ address, claim: "Reviews took nine hours." })}`,
  );
  expect(passage.json().text).toContain("nine hours on average");
  expect((await get(`${PROJECTS}/${id}/passage?address=attachment:other.txt`)).statusCode).toBe(404);
});

test("an upload past the limit is refused, never stored cut short", async () => {
  const origin = await (await serverWith()).listen();
  const upload = (size) =>
    fetch(`${origin}/api/uploads`, formOf([["file", new File([Buffer.alloc(size, "a")], "a.txt")]]));

  const refused = await upload(MAX_UPLOAD_BYTES + 1000);

  expect([refused.status, (await refused.json()).problem]).toEqual([413, expect.stringContaining("200 MB")]);
  expect(await (await upload(10)).json()).toMatchObject({ name: "a.txt", size: 10 });
});

test("an app's secrets are kept when left as they are, and never sent back", async () => {
  const { run, call, studio } = await serverWith({ model: await writerOf() });
  const { id } = await run(postRequest());
  const grant = (secrets) => call("PUT", `${PROJECTS}/${id}/grants`, { hosts: [], secrets });

  await grant({ KEPT: "value-1", DROPPED: "value-2" });
  const answer = await grant({ KEPT: null });

  expect(answer.json()).toEqual({ hosts: [], secrets: ["KEPT"] });
  expect((await studio.projects.grants(id)).secrets).toEqual({ KEPT: "value-1" });
});
