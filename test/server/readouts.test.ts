import { writeFile } from "node:fs/promises";
import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { pdfOf } from "../support/files.ts";
import { serverWith } from "../support/server.ts";
import { postRequest, writerOf } from "../support/writer.ts";

const SALES = "Shop,Opened,Sales\nQuay,2024-03-01,€10\nHill,2024-05-01,€20\nFord,2024-06-01,\nTotal,,€30\n";

async function studioWith(env) {
  const server = await serverWith({ model: await writerOf(), env });
  const json = async (url) => (await server.get(url)).json();
  async function upload(name, content) {
    const { id } = await server.studio.uploads.add(name, Readable.from([Buffer.from(content)]));
    return { id, url: `/api/uploads/${id}/readout` };
  }
  const whole = (url) => Promise.all([url, `${url}/text`, `${url}/tables`].map(json));
  return { ...server, json, upload, whole };
}

test("an upload shows the notes, text and tables that its project then gives to agents", async () => {
  const { upload, whole, run, json, studio } = await studioWith();
  const { id, url } = await upload("Sales 2024.csv", SALES);

  const before = await whole(url);
  const project = await run({ ...postRequest(), attachments: [id] });

  const [summary, text, tables] = before;
  expect(summary).toMatchObject({ name: "Sales 2024.csv", tables: 1, notes: [expect.stringContaining("totals")] });
  expect(tables.items).toMatchObject([
    {
      name: "sales_2024",
      rows: 3,
      columns: [
        { name: "Shop", type: "text" },
        { name: "Opened", type: "date" },
        { name: "Sales", type: "number", unit: "€" },
      ],
      firstRows: [
        ["Quay", "2024-03-01", 10],
        ["Hill", "2024-05-01", 20],
        ["Ford", "2024-06-01", null],
      ],
    },
  ]);
  const api = `/api/studio/projects/${project.id}`;
  const [source] = (await json(`${api}/sources`)).sources;
  expect(await whole(`${api}/sources/${source.id}/readout`)).toEqual(before);
  expect(text.items).toEqual(await (await studio.ledgers.sources(project.id)).parts(source));
  expect(summary.characters).toBe(source.characters);
  expect((await studio.events.list(project.id)).filter(({ attachment }) => attachment)).toMatchObject([
    { attachment: source.id, message: expect.stringMatching(/^Read Sales 2024/) },
  ]);
});

test("a long file comes ten pages at a time, from any page or by its words, and is read once", async () => {
  const { upload, json, studio } = await studioWith();
  const pages = Array.from({ length: 45 }, (_, at) => (at === 29 ? null : `Chapter ${at + 1} (of many)\nends here.`));
  const { id, url } = await upload("book.pdf", pdfOf(pages));
  const locators = async (query) => (await json(`${url}/text?${query}`)).items.map(({ locator }) => locator);

  expect(await json(url)).toMatchObject({
    numbered: { unit: "page", last: 45 },
    notes: [expect.stringMatching(/page 30 could not be read: no vision model/)],
  });
  await writeFile((await studio.uploads.locate(id)).location, "Were it read again, it would be refused.");

  expect(await json(`${url}/text`)).toMatchObject({ offset: 0, total: 44, items: { length: 10 } });
  expect(await locators("offset=42")).toEqual(["page=44", "page=45"]);
  expect(await locators("offset=900")).toEqual([]);
  expect((await locators("place=30"))[0]).toBe("page=31");
  expect(await locators("place=900")).toEqual(["page=45"]);
  expect(await locators(`search=${encodeURIComponent("CHAPTER 17 (of many) ends")}`)).toEqual(["page=17"]);
});

test("a big table gives its size and first rows, in a small answer", async () => {
  const { upload, whole } = await studioWith();
  const rows = Array.from({ length: 30_000 }, (_, at) => `Shop ${at},${at}\n`);

  const answers = await whole((await upload("big.csv", `Shop,Sales\n${rows.join("")}`)).url);

  expect(answers[2].items).toMatchObject([{ rows: 30_000, firstRows: { 0: ["Shop 0", 0] } }]);
  expect(JSON.stringify(answers).length).toBeLessThan(20_000);
});

test("a scan is said to wait for the vision model, or refused where none is set", async () => {
  const [sighted, blind] = [await studioWith({ HANDOVER_MODEL_VISION: "scripted" }), await studioWith()];
  const readoutOn = async ({ upload, json }) => json((await upload("scan.pdf", pdfOf([null, null]))).url);

  expect((await readoutOn(sighted)).notes).toEqual([
    expect.stringMatching(/will read .*pages 1–2 when the run starts/),
  ]);
  expect(await readoutOn(blind)).toMatchObject({ code: "needs-vision" });
});

test("what cannot be read, was deleted or never was is refused with the reason", async () => {
  const { upload, get, call, run } = await studioWith();
  const refusal = async (url) => {
    const answer = await get(url);
    return [answer.statusCode, answer.json().code];
  };
  const [old, gone] = [await upload("old.xls", "x"), await upload("gone.txt", "Soon gone.")];
  await get(gone.url);
  await call("DELETE", `/api/uploads/${gone.id}`);
  const project = await run(postRequest());

  expect(await refusal(old.url)).toEqual([400, "unsupported-format"]);
  expect(await refusal(`${gone.url}/text`)).toEqual([404, "no-such-upload"]);
  expect(await refusal(`/api/studio/projects/${project.id}/sources/none/readout`)).toEqual([404, "no-such-source"]);
  expect((await get(`${old.url}/text?offset=-1`)).statusCode).toBe(400);
});

test("the API's description has the routes, with their parameters", async () => {
  const { paths } = await (await studioWith()).json("/api/openapi.json");
  const { parameters } = paths["/api/studio/projects/{id}/sources/{source}/readout/text"].get;

  expect(parameters.map(({ name }) => name).sort()).toEqual(["id", "offset", "place", "search", "source"]);
});
