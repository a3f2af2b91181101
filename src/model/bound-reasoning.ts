import { createHash } from "node:crypto";
import type { Message } from "./models.ts";
import { partsOf } from "./tokens.ts";

/**
 * Claude signs its reasoning together with all that came before it, and refuses the conversation if any of that has
 * changed. So reasoning is sent back only after the very prefix that it followed, whatever changed it: a cut, a
 * shortened text or a picture left out. `digest` is what the next reply will be bound to.
 */
export function withoutStaleReasoning(messages: Message[], preamble: unknown): { messages: Message[]; digest: string } {
  const prefix = createHash("sha256").update(JSON.stringify(preamble));
  const digest = () => prefix.copy().digest("hex");
  const sent = messages.map((message) => {
    const isStale = message.role === "assistant" && message.passBack?.boundTo !== digest();
    const kept = isStale ? { ...message, passBack: undefined } : message;
    if (kept.role !== "user") prefix.update(JSON.stringify(kept));
    else for (const part of partsOf(kept.content)) prefix.update(part.type === "text" ? part.text : part.data);
    return kept;
  });
  return { messages: sent, digest: digest() };
}
