import type { Message, PromptPart, Tool } from "./models.ts";

// Counting bytes, not characters, keeps the guess close for Chinese and Japanese too. It errs on the high side.
const BYTES_PER_TOKEN = 3.5;
// Many tokenizers spend a whole token on each digit, which makes a table far longer than it looks.
const EXTRA_PER_DIGIT = 0.7;
export const TOKENS_PER_IMAGE = 1200;
const TOKENS_PER_MESSAGE = 5;

/** A window of this size nearly always belongs to a small model, and has little room for instructions either way. */
export const isSmallWindow = (window: number) => window <= 8192;

export function tokensOf(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN + text.replace(/\D+/g, "").length * EXTRA_PER_DIGIT);
}

export function tokensOfMessages(messages: Message[]): number {
  return messages.reduce((sum, message) => sum + TOKENS_PER_MESSAGE + tokensOfMessage(message), 0);
}

function tokensOfMessage(message: Message): number {
  if (message.role === "tool") return tokensOf(message.text);
  if (message.role === "assistant") {
    const { text, calls, passBack } = message;
    const reasoning = passBack?.parts.map((part) => (part.type === "reasoning" ? part.text : "")) ?? [];
    return tokensOf([text, ...reasoning, ...calls.map((call) => call.name + call.arguments)].join(""));
  }
  return partsOf(message.content).reduce(
    (sum, part) => sum + (part.type === "text" ? tokensOf(part.text) : TOKENS_PER_IMAGE),
    0,
  );
}

export function partsOf(content: string | PromptPart[]): PromptPart[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

/** How much of a window a prompt may fill, so that the reply has room. */
export function promptRoom(window: number): number {
  return Math.floor(window - Math.min(window * 0.3, 32_000));
}

/** As much of a text's start as fits. */
export function startOf(text: string, tokens: number): string {
  return fitting((length) => text.slice(0, length), tokens).replace(/[\ud800-\udbff]$/, "");
}

function endOf(text: string, tokens: number): string {
  return fitting((length) => text.slice(Math.max(0, text.length - length)), tokens).replace(/^[\udc00-\udfff]/, "");
}

function fitting(take: (length: number) => string, tokens: number): string {
  const room = Math.max(0, Math.floor(tokens));
  let piece = take(Math.floor(room * BYTES_PER_TOKEN));
  while (tokensOf(piece) > room) piece = take(Math.floor((piece.length * room) / tokensOf(piece)));
  return piece;
}

/** Keeps both ends, where instructions and conclusions stand, and says in the gap how much is missing. */
export function withoutMiddle(text: string, tokens: number): string {
  if (tokensOf(text) <= tokens) return text;
  const kept = Math.max(0, tokens - 25);
  const start = startOf(text, kept * 0.7);
  const end = endOf(text, kept * 0.3);
  const missing = text.length - start.length - end.length;
  return `${start}\n[${missing} characters are left out here to fit your context window.]\n${end}`;
}

export function tokensOfPrompt({
  system,
  tools,
  messages,
}: {
  system: string;
  tools: Tool[];
  messages: Message[];
}): number {
  return tokensOf(system + JSON.stringify(tools)) + tokensOfMessages(messages);
}
