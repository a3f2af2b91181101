import { z } from "zod";
import type { Message, Reply, Tool } from "./models.ts";
import { toolResult, toolsInPrompt } from "./prompts.ts";
import type { Call } from "./request.ts";
import { readStructured } from "./structured.ts";
import { partsOf } from "./tokens.ts";

/**
 * The same call, for a model whose server has no tool calls. The tools stand in the prompt, and each reply is one JSON
 * object. Local servers enforce its schema, which lets even a very small model call a tool.
 */
export function withToolsAsJson(call: Call): Call {
  return {
    ...call,
    system: `${call.system}\n\n${toolsInPrompt(call.tools)}`,
    tools: [],
    format: { name: "step", schema: stepSchema(call.mustAnswer ? [] : call.tools) },
    messages: (window) => alternating(call.messages(window)),
  };
}

/** Unwraps a closing answer. A call stays in the text, where the agent reads it like any other that was written out. */
export function withPlainAnswer<Whole extends Reply>(reply: Whole): Whole {
  const read = readStructured(reply.text, z.strictObject({ answer: z.string() }));
  return "value" in read ? { ...reply, text: read.value.answer } : reply;
}

function stepSchema(tools: Tool[]): object {
  const object = (properties: object) => ({
    type: "object",
    properties,
    required: Object.keys(properties),
    additionalProperties: false,
  });
  const calls = tools.map(({ name, parameters }) => object({ name: { const: name }, arguments: parameters }));
  return { anyOf: [...calls, object({ answer: { type: "string" } })] };
}

/** Templates without tools know only two roles, and often insist that they take turns. */
function alternating(messages: Message[]): Message[] {
  const turns: Message[] = [];
  for (const message of messages) {
    if (message.role === "assistant") {
      const calls = message.calls.map((call) => `{"name":${JSON.stringify(call.name)},"arguments":${call.arguments}}`);
      turns.push({ role: "assistant", text: calls.join("\n") || JSON.stringify({ answer: message.text }), calls: [] });
      continue;
    }
    const content = partsOf(message.role === "tool" ? toolResult(message.call.name, message.text) : message.content);
    const last = turns.at(-1);
    if (last?.role === "user") last.content = [...partsOf(last.content), ...content];
    else turns.push({ role: "user", content });
  }
  return turns;
}
