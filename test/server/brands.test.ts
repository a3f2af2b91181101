import { expect, test } from "vitest";
import { pictureOf } from "../../src/formats/picture.ts";
import { Folder } from "../../src/store/folder.ts";
import { letterhead, logoPng, logoSvg, NORTHWIND } from "../support/brands.ts";
import { serverWith } from "../support/server.ts";

async function brandServer() {
  const server = await serverWith();
  const origin = await server.listen();
  async function sendFile(route, name, bytes) {
    const body = new FormData();
    body.append("file", new Blob([bytes]), name);
    return (await fetch(origin + route, { method: "POST", body })).json();
  }
  const save = async (brand) => (await server.call("POST", "/api/brands", brand)).json();
  return { ...server, sendFile, save, list: async () => (await server.get("/api/brands")).json() };
}

test("a brand keeps its own files, a change leaves the rest alone, and there is one default", async () => {
  const { call, get, sendFile, save, list, studio } = await brandServer();
  const logo = await sendFile("/api/uploads", "logo.svg", logoSvg());
  const brand = await save({ ...NORTHWIND, logo: logo.id, default: true });
  await studio.uploads.remove(logo.id);

  const changed = (await call("PATCH", "/api/brands/northwind", { colours: ["fa0"] })).json();

  expect(changed).toEqual({ ...brand, colours: ["#FFAA00"] });
  expect(brand).toMatchObject({ ...NORTHWIND, default: true, logo: { name: "logo.png", suits: "light" } });
  const { type, width, height } = pictureOf((await get(brand.logo.previewUrl)).rawPayload);
  expect([type, Math.round(width / height)]).toEqual(["png", 4]);

  await save({ name: "Acme", default: true });
  await call("PATCH", `/api/brands/${brand.id}`, { logo: null, default: false });
  expect(await list()).toMatchObject([
    { name: "Acme", default: true },
    { name: "Northwind", default: false, logo: null },
  ]);
  expect((await call("DELETE", "/api/brands/Acme")).statusCode).toBe(204);
  expect((await get("/api/brands/Acme")).json()).toMatchObject({ code: "no-such-brand", fix: 'Choose "Northwind".' });
  expect(Object.keys((await get("/api/openapi.json")).json().paths)).toContain("/api/brands/{id}");
});

test("what cannot be a brand is refused with the cause, and nothing changes", async () => {
  const { call, sendFile, save, list } = await brandServer();
  const before = [await save({ name: "Acme" }), await save(NORTHWIND)];
  const text = await sendFile("/api/uploads", "logo.png", "not a picture");
  const letter = await sendFile("/api/uploads", "letter.docx", await letterhead());

  for (const [change, cause] of [
    [{ name: "ACME" }, "already"],
    [{ name: "None" }, "no brand"],
    [{ colours: ["teal"] }, "hex"],
    [{ fonts: { body: 'Arial"; color: red' } }, "one font"],
    [{ colors: [] }, "colors"],
    [{ tone: "Loud.", logo: text.id }, "logo.png"],
    [{ deckTemplate: letter.id }, "letter.docx is not a .pptx"],
  ]) {
    expect((await call("PATCH", "/api/brands/Northwind", change)).json().problem).toContain(cause);
  }
  expect(await list()).toEqual(before);
});

test("a letterhead gives its logo, colour and font, and can be saved as it was drawn", async () => {
  const { sendFile, save, list } = await brandServer();
  const file = await letterhead({ logo: await logoPng("#FFFFFF"), font: "Garamond", colour: "7A1F3D" });

  const { notes, logo, wordTemplate, ...draft } = await sendFile("/api/brand-drafts", "Quay_House.dotx", file);

  expect(draft).toMatchObject({
    name: "Quay House",
    colours: ["#7A1F3D"],
    fonts: { heading: "Garamond", body: "Garamond" },
  });
  expect([notes, logo.suits, await list()]).toEqual([[], "dark", []]);
  expect(await save({ ...draft, logo: logo.upload, wordTemplate: wordTemplate.upload })).toMatchObject({
    wordTemplate: { name: "Quay_House.dotx" },
  });
  expect((await sendFile("/api/brand-drafts", "plain.docx", await letterhead())).notes).toEqual([
    "plain.docx has no colours of its own.",
    "No logo was found in plain.docx.",
  ]);
});

test("a brand that was broken by hand is listed with its fault, and can be deleted", async () => {
  const { call, save, list, settings } = await brandServer();
  const { id } = await save(NORTHWIND);
  await new Folder(settings.current().home).write(`brands/${id}/brand.json`, "{ name: Northwind");

  expect(await list()).toMatchObject([{ id, fault: expect.stringContaining("not JSON") }]);
  await call("DELETE", `/api/brands/${id}`);
  expect(await list()).toEqual([]);
});
