import type { LanguageModelV3Message, LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { Message, ReplyPart } from "./models.ts";
import { partsOf } from "./tokens.ts";

type Turn = Extract<Message, { role: "assistant" }>;
type TurnContent = Extract<LanguageModelV3Message, { role: "assistant" }>["content"];

export function providerPrompt(system: string, messages: Message[]): LanguageModelV3Prompt {
  const prompt: LanguageModelV3Prompt = [{ role: "system", content: system }];
  for (const message of messages.map(providerMessage)) {
    const last = prompt.at(-1);
    // Gemini wants all the results of a turn in one message.
    if (last?.role === "tool" && message.role === "tool") last.content.push(...message.content);
    else prompt.push(message);
  }
  return prompt;
}

/** A model may misspell a tool's name, and a provider then refuses every request that repeats it. */
const sendableName = (name: string) => name.replace(/[^\w-]/g, "_").slice(0, 64) || "unnamed";

function providerMessage(message: Message): LanguageModelV3Message {
  switch (message.role) {
    case "user":
      return {
        role: "user",
        content: partsOf(message.content).map((part) => (part.type === "text" ? part : { ...part, type: "file" })),
      };
    case "assistant":
      return {
        role: "assistant",
        content: contentOf(message),
        providerOptions: { openaiCompatible: { reasoning_details: message.passBack?.details } },
      };
    case "tool": {
      const [toolCallId, toolName] = [message.call.id, sendableName(message.call.name)];
      const output = { type: "text" as const, value: message.text };
      return { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] };
    }
  }
}

function contentOf(turn: Turn): TurnContent {
  return partsToSend(turn).flatMap(({ marks: providerOptions, ...part }): TurnContent => {
    // Anthropic refuses a blank text.
    if (part.type !== "call") return part.type === "text" && !part.text.trim() ? [] : [{ ...part, providerOptions }];
    const call = turn.calls.find(({ id }) => id === part.id);
    if (!call) return [];
    const input: unknown = JSON.parse(call.arguments || "{}");
    return [{ type: "tool-call", toolCallId: call.id, toolName: sendableName(call.name), input, providerOptions }];
  });
}

/** A turn goes back part for part. Of one that was since reworded, the reasoning and the calls keep their marks. */
function partsToSend({ text, calls, passBack }: Turn): ReplyPart[] {
  const parts = passBack?.parts ?? [];
  const partOf = (id: string) => parts.find((part) => part.type === "call" && part.id === id);
  const written = parts.map((part) => (part.type === "text" ? part.text : "")).join("");
  if (written.trim() === text && calls.every(({ id }) => partOf(id))) return parts;
  return [
    ...parts.filter(({ type }) => type === "reasoning"),
    { type: "text", text },
    ...calls.map(({ id }): ReplyPart => partOf(id) ?? { type: "call", id }),
  ];
}
