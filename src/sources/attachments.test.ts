import { expect, test } from "vitest";
import { contextWith, testSettings } from "../../test/support/contexts.ts";
import { pdfOf } from "../../test/support/files.ts";
import { modelSettings, modelsFor, refuses, says, startModel } from "../../test/support/model-server.ts";
import { renderPdfPages } from "../formats/pdf/render.ts";
import { addAttachment, refuseUnreadable } from "./attachments.ts";

async function contextAnswering(turn, vision = true) {
  const model = await startModel(() => turn);
  const settings = testSettings(modelSettings(model, { vision }));
  return { ...(await contextWith({}, { settings, models: modelsFor(settings) })), model };
}

const halfScanned = { name: "Q3 report (final).pdf", bytes: pdfOf([null, "Typed text."]) };

test("a scanned page is read by the vision model, and says so", async () => {
  const context = await contextAnswering(says("Revenue was 42."));

  const source = await addAttachment(halfScanned, context);

  expect(source.address).toBe("attachment:Q3%20report%20%28final%29.pdf");
  expect(await context.sources.parts(source)).toEqual([
    { locator: "page=1", text: "[Read from a picture by a vision model]\nRevenue was 42." },
    { locator: "page=2", text: "Typed text." },
  ]);
  expect(context.model.requests).toMatchObject([{ model: "vision" }]);
  expect(context.traced.at(-1).message).toContain("A vision model read the scanned page 1");
});

test.each([
  ["there is no vision model", false, "no vision model is set"],
  ["the vision model fails", true, "Too blurred"],
])("when %s, the other pages are kept and the cause is named", async (_, vision, cause) => {
  const context = await contextAnswering(refuses(400, "Too blurred"), vision);

  const source = await addAttachment(halfScanned, context);

  expect(await context.sources.parts(source)).toEqual([{ locator: "page=2", text: "Typed text." }]);
  expect(context.traced.at(-1).message).toMatch(new RegExp(`scanned page 1 could not be read: .*${cause}`));
});

test("a picture that no model can see is kept for placing, with no text to cite", async () => {
  const [{ png }] = await renderPdfPages(pdfOf([null]), { width: 40 });
  const [sighted, blind] = [await contextAnswering(says("A grey square.")), await contextAnswering(says("No"), false)];

  expect(await addAttachment({ name: "photo.JPG", bytes: png }, sighted)).toMatchObject({ mediaType: "image/png" });
  expect(await blind.sources.parts(await addAttachment({ name: "photo.png", bytes: png }, blind))).toEqual([]);
  expect(blind.traced.at(-1).message).toContain("can be placed, but nothing in it can be read");
});

test("a scan that nothing could read is refused before a project is made", async () => {
  await expect(refuseUnreadable("scan.pdf", pdfOf([null]), { canSee: false })).rejects.toMatchObject({
    code: "needs-vision",
  });
  await expect(refuseUnreadable("scan.pdf", pdfOf([null]), { canSee: true })).resolves.toBeUndefined();
});
