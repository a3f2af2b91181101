// What every wire format has in common: how a request is described to a script, and how tokens are counted.
import { createHash } from "node:crypto";
import { imageSize } from "image-size";

export const REASONING_TOKENS = 24;
export const THOUGHT = "Let me work out what is being asked.";
export const TOOL_NAME = /^[a-zA-Z0-9_-]{1,64}$/;
const PICTURE_TOKENS = 1000;
const SCHEMA_IN_PROMPT = /It must fit this JSON Schema:\n(\{.*\})\s*$/s;

export const tokensIn = (text) => Math.ceil(text.length / 4);

/** A picture costs the same however long its encoding is. */
export function tokensOf(value) {
  const text = JSON.stringify(value).replace(/(?:iVBORw0KGgo|\/9j\/|UklGR)[\w+/=]+/g, " ".repeat(PICTURE_TOKENS * 4));
  return tokensIn(text);
}

/** The same for values that differ only in the order of their fields and in their cache markers. */
export function digestOf(value) {
  const canonical = (_, field) => {
    if (!field || typeof field !== "object" || Array.isArray(field)) return field;
    const { cache_control: _marker, ...rest } = field;
    return Object.fromEntries(Object.entries(rest).sort(([a], [b]) => a.localeCompare(b)));
  };
  return createHash("sha256").update(JSON.stringify(value, canonical)).digest("base64");
}

/** `actualType` is missing where the bytes are no picture. */
export function pictureOf(mediaType, base64) {
  const bytes = Buffer.from(base64 ?? "", "base64");
  try {
    const { width, height, type } = imageSize(bytes);
    return { mediaType, actualType: `image/${type.replace("jpg", "jpeg")}`, width, height, bytes: bytes.length };
  } catch {
    return { mediaType, bytes: bytes.length };
  }
}

export function pictureAt(dataUrl) {
  const [, mediaType, base64] = /^data:([^;]+);base64,(.*)$/s.exec(dataUrl) ?? [];
  return pictureOf(mediaType, base64);
}

export const piecesOf = (text, size = 200) => text.match(new RegExp(`.{1,${size}}`, "gsu")) ?? [];

export const dataEvent = (data) => `data: ${JSON.stringify(data)}\n\n`;
export const namedEvent = (data) => `event: ${data.type}\n${dataEvent(data)}`;

/** Undefined for arguments that were cut off or are malformed. */
export function inputOf(call) {
  try {
    return JSON.parse(call.arguments);
  } catch {
    return undefined;
  }
}

/**
 * Adds what a script most often asks to what a wire has read:
 * - `messages`, each with `role`, `text` and `pictures`, and the earlier `calls`, each with `name` and `input`;
 * - `toolNames`, `forbidsCalls`, `maxTokens`, and a structured reply's `name` where the wire has one;
 * - `reasoned`: how many assistant turns came back with the reasoning that they were given;
 * - `segments`: the prompt, in the order in which it is cached.
 */
export function described(read) {
  const { messages, segments } = read;
  const from = (wanted) => messages.filter(({ role }) => role === wanted);
  const system = from("system").map(({ text }) => text);
  return {
    ...read,
    name: read.name ?? titleOfSchemaIn(system.join("\n")),
    task: /^# Task: (.*)/.exec(from("user")[0]?.text ?? "")?.[1].trim(),
    turn: from("assistant").length,
    text: messages.map(({ text }) => text).join("\n"),
    last: messages.at(-1).text,
    pictures: messages.flatMap(({ pictures = [] }) => pictures),
    inputTokens: segments.reduce((sum, segment) => sum + tokensOf(segment), 0),
  };
}

function titleOfSchemaIn(system) {
  const schema = SCHEMA_IN_PROMPT.exec(system)?.[1];
  return schema && inputOf({ arguments: schema })?.title;
}
