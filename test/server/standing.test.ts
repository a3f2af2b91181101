import { statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "content-disposition";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { deliver } from "../../src/cli/deliver.ts";
import { extractZip } from "../../src/formats/zip.ts";
import { Folder } from "../../src/store/folder.ts";
import { byTask, gate, plannedStep, post, words, writes } from "../runs/scripts.ts";
import { temporaryFolder } from "../support/contexts.ts";
import { says, startModel } from "../support/model-server.ts";
import { serverWith } from "../support/server.ts";
import { POST, postRequest, writerOf } from "../support/writer.ts";

const NOTICE = "DRAFT-NOT-ACCEPTED.txt";
const PATH = "blog/post.md";
const ACCEPTED = ["handover-teams.zip", "blog.zip", "post.md", "post.md", "post.docx"];
const DRAFTS = ["handover-teams.DRAFT.zip", "blog.DRAFT.zip", "post.DRAFT.md", "post.DRAFT.md", "post.DRAFT.docx"];

function nameOf({ statusCode, headers, body }) {
  return statusCode === 200 ? parse(headers["content-disposition"]).parameters.filename : body;
}

/** The names under which the post leaves, by every route. */
async function waysOut({ get }, id, revision) {
  const { outputs } = (await get(`/api/studio/projects/${id}?revision=${revision}`)).json();
  const urls = [
    `/api/files/project/${id}.zip?`,
    `/api/files/folder?project=${id}&path=blog&`,
    `/api/files/download?id=${outputs.find(({ path }) => path === PATH).id}&`,
    `/api/files/project/${id}/${PATH}?`,
    `/api/studio/projects/${id}/export?path=${PATH}&to=docx&`,
  ];
  return Promise.all(urls.map(async (url) => nameOf(await get(`${url}revision=${revision}`))));
}

async function postOfAtLeast(min) {
  const server = await serverWith({ model: await writerOf({ [PATH]: POST }) });
  const { id } = await server.run({ ...postRequest({ path: PATH, length: { min } }), title: "Teams" });
  async function act(route, body) {
    expect((await server.call("POST", `/api/studio/projects/${id}/${route}`, body)).statusCode).toBeLessThan(300);
    return server.studio.projects.settled(id);
  }
  return { ...server, id, act, edit: (content) => act("edits", { path: PATH, content }) };
}

test("failed work leaves by every route with DRAFT in its name, until its finding is waived", async () => {
  const server = await postOfAtLeast(100);
  const { get, id, act } = server;

  expect(await waysOut(server, id, 1)).toEqual(DRAFTS);
  expect((await get("/api/files")).json().items).toMatchObject([{ path: PATH, draft: true }]);
  expect((await get(`/api/studio/projects/${id}/files`)).json().files).toMatchObject([{ path: PATH, draft: true }]);

  await act("waivers", { check: "document.length" });
  expect(await waysOut(server, id, 1)).toEqual(ACCEPTED);
});

test("inside a draft's zip the files keep their paths, and a notice names the drafts", async () => {
  const { get, id } = await postOfAtLeast(100);

  const whole = unzipSync((await get(`/api/files/project/${id}.zip`)).rawPayload);
  const folder = unzipSync((await get(`/api/files/folder?project=${id}&path=blog`)).rawPayload);

  expect(strFromU8(whole[PATH])).toBe(POST);
  expect(strFromU8(whole[NOTICE])).toMatch(/^DRAFT: revision 1 .* 1 failed.*\n {2}blog\/post\.md\n$/s);
  expect(Object.keys(folder).sort()).toEqual([NOTICE, "post.md"]);
});

test("an accepted revision stays accepted after a later one, whether that is accepted or fails", async () => {
  const server = await postOfAtLeast(10);
  const { get, id, edit } = server;

  await edit(`${POST}\nThey also rest.\n`);
  expect(await edit("Too short.")).toMatchObject({ status: "failed", revision: 3, acceptedRevision: 2 });

  expect(await Promise.all([1, 2, 3].map((revision) => waysOut(server, id, revision)))).toEqual([
    ACCEPTED,
    ACCEPTED,
    DRAFTS,
  ]);
  const handOver = await get(`/api/files/project/${id}.zip`);
  expect(nameOf(handOver)).toBe("handover-teams.zip");
  expect(strFromU8(unzipSync(handOver.rawPayload)[PATH])).toContain("They also rest.");
  expect(unzipSync(handOver.rawPayload)).not.toHaveProperty([NOTICE]);
});

test("an edit on the disk neither takes the stored revision's acceptance nor leaves under it", async () => {
  const server = await postOfAtLeast(10);
  const { get, id, studio } = server;

  await writeFile(join(studio.files.workingCopy(id), PATH), "Unchecked.");

  expect((await studio.projects.get(id)).editedPaths).toEqual([PATH]);
  expect(await waysOut(server, id, 1)).toEqual(ACCEPTED);
  expect((await get(`/api/files/project/${id}/${PATH}`)).body).toBe(POST);
});

const planOf = (...steps) => ({ brief: "Two texts.", title: "Teams", generator: { id: "two", name: "Two", steps } });

test("an accepted deliverable keeps its name beside a rejected one, and the whole is a draft", async () => {
  const model = await startModel(byTask({ post: [writes(PATH, POST)], note: [writes("note.md", words(3))] }));
  const server = await serverWith({ model });
  const { id, outputs } = await server.run(
    planOf(
      plannedStep("post", { contract: post({ path: PATH }) }),
      plannedStep("note", { contract: post({ path: "note.md", length: { min: 50 }, maxRepairs: 0 }) }),
    ),
  );

  expect(outputs.filter(({ draft }) => draft).map(({ path }) => path)).toEqual(["note.md"]);
  expect(await waysOut(server, id, 1)).toEqual([DRAFTS[0], ...ACCEPTED.slice(1)]);
  expect(nameOf(await server.get(`/api/files/project/${id}/note.md`))).toBe("note.DRAFT.md");
});

test.each(["pause", "stop"])("work is a draft while its run is live, and after a %s", async (halt) => {
  const second = gate(says("Done."));
  const server = await serverWith({ model: await startModel(byTask({ post: [writes(PATH, POST)], more: [second] })) });
  const { id } = await server.studio.projects.create(
    planOf(plannedStep("post", { contract: post({ path: PATH }) }), plannedStep("more", { dependsOn: ["post"] })),
  );
  await second.reached;

  expect(await waysOut(server, id, 1)).toEqual(DRAFTS);

  await server.call("POST", `/api/studio/projects/${id}/${halt}`, {});
  second.open();
  expect((await server.studio.projects.settled(id)).status).not.toBe("done");
  expect(await waysOut(server, id, 1)).toEqual(DRAFTS);
});

test("an export says what it was built from, and that it was edited once it has been", async () => {
  const { run, studio } = await serverWith({ model: await writerOf() });
  const { id, outputs } = await run(postRequest({ exports: ["docx"] }));
  const location = join(studio.files.workingCopy(id), "post.docx");
  const parts = unzipSync(await readFile(location));
  const body = strFromU8(parts["word/document.xml"]).replace("often", "daily");
  await writeFile(location, zipSync({ ...parts, "word/document.xml": strToU8(body) }));

  await studio.projects.recheck(id);

  const originsOf = (all) => all.map(({ path, builtFrom, edited }) => [path, builtFrom, edited]);
  expect(originsOf(outputs)).toEqual([
    ["post.md", undefined, undefined],
    ["post.docx", ["post.md"], undefined],
  ]);
  expect(originsOf((await studio.projects.settled(id)).outputs)).toContainEqual(["post.docx", ["post.md"], true]);
});

test("a script stays executable in a zip and in a folder, and nothing else becomes so", async () => {
  const { get, id, studio, act } = await postOfAtLeast(10);
  await writeFile(join(studio.files.workingCopy(id), "run.sh"), "#!/bin/sh\n", { mode: 0o755 });
  const project = await act("recheck", {});
  const [out, unzipped, zip] = [temporaryFolder(), temporaryFolder(), join(temporaryFolder(), "work.zip")];

  await deliver(studio, project, { out });
  await writeFile(zip, (await get(`/api/files/project/${id}.zip`)).rawPayload);
  await extractZip(zip, new Folder(unzipped), { entries: 100, bytes: 1e6 });

  const runs = (folder) => ["run.sh", PATH].filter((path) => statSync(join(folder, path)).mode & 0o100);
  expect([runs(out), runs(unzipped)]).toEqual([["run.sh"], ["run.sh"]]);
});

test("an app that was not accepted leaves as a draft's zip, with the names that it needs to build", async () => {
  const manifest = JSON.stringify({ scripts: { build: "vite build" }, dependencies: { react: "19" } });
  const model = await writerOf({ "post.md": POST, "shop/package.json": manifest, "shop/src/App.tsx": "export {};" });
  const { run, get } = await serverWith({ model });
  const { outputs } = await run(postRequest({ length: { min: 100 } }));
  const app = outputs.find(({ path }) => path === "shop");

  const zip = await get(app.url);

  expect([app.kind, app.draft, nameOf(zip)]).toEqual(["react-app", true, "shop.DRAFT.zip"]);
  expect(Object.keys(unzipSync(zip.rawPayload))).toEqual(
    expect.arrayContaining(["package.json", "src/App.tsx", NOTICE]),
  );
});
