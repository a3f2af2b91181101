import { HandoverError } from "../core/errors.ts";
import { pictureOf } from "../formats/picture.ts";
import type { Message, PromptPart } from "./models.ts";
import { PICTURE_LEFT_OUT, PICTURE_UNREADABLE } from "./prompts.ts";
import { partsOf } from "./tokens.ts";

type Picture = Extract<PromptPart, { type: "image" }>;

/** Within these, twenty pictures fit the strictest provider's limits on a side, a file and a whole request. */
export const MAX_PICTURES = 20;
const MAX_SIDE = 2000;
const MAX_BYTES = 1_000_000;
const TAKEN_EVERYWHERE = ["png", "jpg"];

/** Each is paid for again with every later request of a conversation. */
const PICTURES_REMEMBERED = 8;

const isPicture = (part: PromptPart) => part.type === "image";

export function countPictures(messages: Message[]): number {
  return messages.flatMap((message) => (message.role === "user" ? partsOf(message.content) : [])).filter(isPicture)
    .length;
}

/** How many of a conversation's oldest pictures to leave out. They go several at a time, so that prefixes repeat. */
export function picturesToForget(messages: Message[], cap: number): number {
  const all = countPictures(messages);
  const remembered = Math.min(PICTURES_REMEMBERED, cap);
  if (all <= remembered) return 0;
  const step = Math.ceil(remembered / 2) || 1;
  const newest = messages.map((message) => countPictures([message])).findLast((count) => count > 0) ?? 0;
  return Math.min(Math.ceil((all - remembered) / step) * step, all - Math.min(newest, cap));
}

/** The messages without their first `forget` pictures, and with the others in a size and format that all take. */
export function withSendablePictures(messages: Message[], forget: number, needsEvery = false): Promise<Message[]> {
  let seen = 0;
  const send = async (part: PromptPart): Promise<PromptPart> => {
    if (!isPicture(part)) return part;
    if (seen++ < forget) return { type: "text", text: PICTURE_LEFT_OUT };
    const picture = await sendable(part);
    if (picture || !needsEvery) return picture ?? { type: "text", text: PICTURE_UNREADABLE };
    const problem = "A picture could not be shown to the model, because its file cannot be decoded.";
    throw new HandoverError({ code: "picture-unreadable", problem, fix: "Save it again as a PNG or JPEG." });
  };
  return Promise.all(
    messages.map(async (message) =>
      message.role === "user" && typeof message.content !== "string"
        ? { ...message, content: await Promise.all(message.content.map(send)) }
        : message,
    ),
  );
}

const converted = new WeakMap<Uint8Array, Promise<Picture | null>>();

async function sendable(picture: Picture): Promise<Picture | null> {
  const { data } = picture;
  const found = pictureOf(data);
  if (!found) return null;
  const fits = Math.max(found.width, found.height) <= MAX_SIDE && data.length <= MAX_BYTES;
  if (fits && TAKEN_EVERYWHERE.includes(found.type)) return { ...picture, mediaType: found.mediaType };
  const conversion = converted.get(data) ?? convert(data);
  converted.set(data, conversion);
  return conversion;
}

async function convert(data: Uint8Array): Promise<Picture | null> {
  const { default: sharp } = await import("sharp");
  const within = (side: number) =>
    sharp(data).autoOrient().resize(side, side, { fit: "inside", withoutEnlargement: true });
  try {
    // Lettering stays sharpest in a PNG. A photograph is too large as one.
    const png = await within(MAX_SIDE).png().toBuffer();
    if (png.length <= MAX_BYTES) return { type: "image", data: png, mediaType: "image/png" };
    for (let side = MAX_SIDE; ; side = Math.floor(side * 0.75)) {
      const jpeg = await within(side).flatten({ background: "white" }).jpeg().toBuffer();
      if (jpeg.length <= MAX_BYTES) return { type: "image", data: jpeg, mediaType: "image/jpeg" };
    }
  } catch {
    // A sound header on damaged pixels. The caller tells the model, or fails, that it cannot be decoded.
    return null;
  }
}
