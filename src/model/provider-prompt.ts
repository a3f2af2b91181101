import type { JSONObject, LanguageModelV3Message, LanguageModelV3Prompt } from "@ai-sdk/provider";
import type { Message } from "./models.ts";
import { partsOf } from "./tokens.ts";

export function providerPrompt(system: string, messages: Message[]): LanguageModelV3Prompt {
  return [{ role: "system", content: system }, ...messages.map(providerMessage)];
}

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
        content: [
          { type: "text", text: message.text },
          ...message.calls.map((call) => ({
            type: "tool-call" as const,
            toolCallId: call.id,
            toolName: call.name,
            input: call.arguments,
            providerOptions: { google: { thoughtSignature: call.signature } },
          })),
        ],
        providerOptions: { openaiCompatible: { ...message.passBack } as JSONObject },
      };
    case "tool": {
      const { id: toolCallId, name: toolName } = message.call;
      const output = { type: "text" as const, value: message.text };
      return { role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] };
    }
  }
}
