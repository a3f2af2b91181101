import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { installed } from "../support/installed.ts";
import { serverWith } from "../support/server.ts";
import { POST, postRequest, writerOf } from "../support/writer.ts";

const ODD_NAME = "notes/报告 #1; 100%.txt";
const FILES = {
  "post.md": POST,
  [ODD_NAME]: "五千字",
  "sales.csv": "region,total\nNorth,12\n",
  "logo.svg": '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>',
  "site/index.html": '<link rel="stylesheet" href="style.css"><script type="module" src="main.js"></script><h1>Hi</h1>',
  "site/style.css": "h1 { color: rgb(255, 0, 0) }",
  "site/main.js": `document.title = await fetch("/api/studio/projects").then(() => "reached", () => "refused")
    + " from " + origin;`,
};

async function projectWithFiles(env) {
  const server = await serverWith({ model: await writerOf(FILES), env });
  const { id } = await server.studio.projects.create({ ...postRequest(), title: "Équipes: 小" });
  const project = await server.studio.projects.settled(id);
  return { ...server, project, files: `/api/files/project/${id}`, api: `/api/studio/projects/${id}` };
}

test("files come with their type, in ranges, and never with the studio's origin", async () => {
  const { get, files, project } = await projectWithFiles();

  const text = await get(project.outputs.find(({ path }) => path === ODD_NAME).url);
  const part = await get(`${files}/post.md`, { range: "bytes=2-6" });

  expect([text.body, text.headers["content-type"]]).toEqual(["五千字", "text/plain; charset=utf-8"]);
  expect([part.statusCode, part.body]).toEqual([206, "Small"]);
  expect((await get(`${files}/logo.svg`)).headers["content-security-policy"]).toMatch(/^sandbox;/);
  const policy = (await get(`${files}/site/index.html`)).headers["content-security-policy"];
  expect(policy).toMatch(/^sandbox allow-scripts.*frame-ancestors 'self'$/);
  expect(policy).not.toContain("allow-same-origin");
});

test("no path leads out of a project or its records", async () => {
  const { get, files, api } = await projectWithFiles();

  for (const url of [
    `${files}/..%2f..%2fhandover.db`,
    `${api}/records/..%2f..%2fhandover.db`,
    `${api}/view?path=../x.csv`,
  ]) {
    const answer = await get(url);
    expect([url, [400, 403, 404].includes(answer.statusCode), answer.json().fix]).toEqual([
      url,
      true,
      expect.any(String),
    ]);
  }
  expect((await get("/api/files/project/..%2f..%2f/handover.db")).statusCode).toBe(404);
  expect((await get(`${api}/records/none.png`)).statusCode).toBe(404);
});

test("a file, a folder and the hand-over download under safe names", async () => {
  const { get, files, project } = await projectWithFiles();
  const namesIn = (answer) => Object.keys(unzipSync(answer.rawPayload));

  const file = await get(`/api/files/download?id=${project.outputs.find(({ path }) => path === ODD_NAME).id}`);
  const folder = await get(`/api/files/folder?project=${project.id}&path=site`);
  const whole = await get(`${files}.zip`);

  expect(file.headers["content-disposition"]).toMatch(
    /^attachment; filename="_ #1; 100%.txt"; filename\*=UTF-8''%E6%8A%A5/,
  );
  expect(namesIn(folder)).toHaveLength(3);
  expect(decodeURIComponent(whole.headers["content-disposition"])).toContain("handover-équipes-小.zip");
  expect(namesIn(whole)).toEqual(expect.arrayContaining([...Object.keys(FILES), "receipt.json"]));
});

test("the download menu converts a file, and a table can be viewed as rows", async () => {
  const { get, api } = await projectWithFiles();

  const docx = await get(`${api}/export?path=post.md&to=docx`);

  expect(docx.headers["content-disposition"]).toContain("post.docx");
  expect(Buffer.from(unzipSync(docx.rawPayload)["word/document.xml"]).toString()).toContain("Small teams ship often");
  expect((await get(`${api}/view?path=sales.csv`)).json().sheets[0].rows[1]).toEqual(["North", "12"]);
});

test("an export's notes come with it", async () => {
  const { get, api, studio, project } = await projectWithFiles();
  const notesOn = async (revision) =>
    (await get(`${api}/export?path=post.md&to=docx&revision=${revision}&draft=true`)).headers["handover-notes"];
  expect(await notesOn(1)).toBeUndefined();

  await studio.projects.edit(project.id, {
    path: "post.md",
    content: `${POST}\n![A map](地图.png)\n`,
  });
  await studio.projects.settled(project.id);

  expect(decodeURIComponent(await notesOn(2))).toContain("地图.png");
});

test("a page's ticket opens its own project only, and cannot be made up", async () => {
  const { get, files } = await projectWithFiles({ HANDOVER_TOKEN: "secret" });

  const opened = await get(`${files}/site/index.html`, { authorization: "Bearer secret", "sec-fetch-dest": "iframe" });
  const { location } = opened.headers;
  const forAnother = location.replace(/(?<=frames\/)[^.]+/, Buffer.from("p_other ").toString("base64url"));

  expect((await get(location, { origin: "null", "sec-fetch-site": "cross-site" })).body).toContain("<h1>Hi</h1>");
  expect((await get(forAnother)).statusCode).toBe(403);
});

test.runIf(installed.browser)(
  "a generated page loads its own styles and scripts, and cannot reach the API",
  async () => {
    const { listen, files, studio } = await projectWithFiles();
    const origin = await listen();

    const seen = await studio.host.browser.withPage({ origins: [origin] }, async (page) => {
      await page.goto(`${origin}${files}/site/index.html`);
      await page.waitForFunction("document.title");
      return page.evaluate('[document.title, getComputedStyle(document.querySelector("h1")).color]');
    });

    expect(seen).toEqual(["refused from null", "rgb(255, 0, 0)"]);
  },
);
