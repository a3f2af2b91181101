import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { expect, test } from "vitest";
import { connect, conversation, question } from "../../test/support/gateway.ts";
import { refuses, says, startModel } from "../../test/support/model-server.ts";
import { pictureOf } from "../formats/picture.ts";

const plain = (width, height) => sharp({ create: { width, height, channels: 3, background: "green" } });
const part = async (picture) => ({ type: "image", data: await picture.toBuffer(), mediaType: "image/png" });
/** Each is as wide as its number. */
const numbered = (count) => Promise.all(Array.from({ length: count }, (_, index) => part(plain(index + 1, 9).png())));
const picturesIn = ({ messages }) =>
  messages
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .flatMap(({ image_url }) => (image_url ? pictureOf(Buffer.from(image_url.url.split(",")[1], "base64")) : []));
const numbersIn = (request) => picturesIn(request).map(({ width }) => width);
const lookingAt = (pictures) =>
  conversation(
    ...pictures.flatMap((picture) => [
      { role: "assistant", text: "Next.", calls: [] },
      { role: "user", content: [picture] },
    ]),
  );
const takes = (cap, message) => (request) => (picturesIn(request).length > cap ? refuses(400, message) : says("Seen."));
const VISION = { models: { cheap: "cheap", vision: "vision" } };

test("a picture is sent in a size and format that every provider takes", async () => {
  const model = await startModel(says("Seen."));
  const noise = sharp(randomBytes(900 * 900 * 3), { raw: { width: 900, height: 900, channels: 3 } });
  const pictures = [plain(1170, 2532).png(), plain(40, 30).gif(), noise.png(), plain(40, 30).jpeg()];
  await connect(model).models.text({ ...question, prompt: await Promise.all(pictures.map(part)) });
  const sent = picturesIn(model.requests[0]);
  expect(sent.map(({ type, width, height }) => `${type} ${width}×${height}`)).toEqual([
    "png 924×2000",
    "png 40×30",
    "jpg 900×900",
    "jpg 40×30",
  ]);
  expect(sent[2].bytes.length).toBeLessThan(1_000_000);
});

test("a file that is no picture is named as such, instead of failing every later request", async () => {
  const model = await startModel(says("Seen."));
  await connect(model).models.converse(
    lookingAt([{ type: "image", data: Buffer.from("<p>"), mediaType: "image/png" }]),
  );
  expect(model.requests[0].last).toContain("cannot be decoded");
});

test("no question is answered about a picture that could not be shown", async () => {
  const model = await startModel(says("It looks fine."));
  const prompt = [
    { type: "image", data: (await plain(3000, 900).png().toBuffer()).subarray(0, 80), mediaType: "image/png" },
  ];
  await expect(connect(model).models.text({ ...question, prompt })).rejects.toMatchObject({
    code: "picture-unreadable",
  });
  expect(model.requests).toEqual([]);
});

test("a conversation keeps its newest pictures, and says so when the others go", async () => {
  const model = await startModel(() => says("Seen."));
  const { models, traced } = connect(model);
  for (const count of [8, 9, 10]) await models.converse(lookingAt(await numbered(count)));
  expect(model.requests.map(numbersIn)).toEqual([
    [1, 2, 3, 4, 5, 6, 7, 8],
    [5, 6, 7, 8, 9],
    [5, 6, 7, 8, 9, 10],
  ]);
  expect(traced.filter((line) => line.includes("Left the oldest 4 pictures"))).toHaveLength(1);
});

test("a conversation goes on within the cap that a refusal names", async () => {
  const model = await startModel(takes(3, "Too many images provided.  This model supports up to 3 images"));
  await connect(model).models.converse(lookingAt(await numbered(5)));
  expect(numbersIn(model.requests[1])).toEqual([3, 4, 5]);
});

test("a conversation with a model that turns out not to see goes on without pictures", async () => {
  const model = await startModel(takes(0, "This model does not support image input."));
  const [models, another] = [1, 2].map(() => connect(model, { models: { cheap: "eyes", vision: "eyes" } }).models);
  expect(await models.converse(lookingAt(await numbered(1)))).toMatchObject({ text: "Seen." });
  expect([await models.sees("cheap"), await another.sees("cheap")]).toEqual([false, true]);
});

test.each([
  ["names its cap", "Too many images provided.  This model supports up to 3 images"],
  ["names none", "Too many images."],
])("a review sees every picture once, after a refusal that %s", async (_, message) => {
  const model = await startModel(takes(3, message));
  const { models } = connect(model, VISION);
  const firsts = await models.inBatches(await numbered(7), async (prompt, first) => {
    await models.text({ ...question, tier: "vision", prompt });
    return first;
  });
  expect(model.requests.slice(1).map(numbersIn)).toEqual([[1, 2, 3], [4, 5, 6], [7]]);
  expect(firsts).toEqual([0, 3, 6]);
});

test("a review that cannot show even one picture fails", async () => {
  const { models } = connect(await startModel(takes(0, "Too many images.")), VISION);
  const review = models.inBatches(await numbered(2), (prompt) => models.text({ ...question, tier: "vision", prompt }));
  await expect(review).rejects.toMatchObject({ code: "too-many-pictures" });
});
