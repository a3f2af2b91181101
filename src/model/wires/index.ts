import type { Completion } from "../request.ts";
import type { Wire } from "./wire.ts";

const WIRES = {
  openrouter: async () => (await import("./chat.ts")).chat,
  compatible: async () => (await import("./chat.ts")).chat,
  anthropic: async () => (await import("./anthropic.ts")).anthropic,
  google: async () => (await import("./google.ts")).google,
  openai: async () => (await import("./responses.ts")).responses,
  azure: async () => (await import("./responses.ts")).responses,
};

/** A package is loaded when its provider is first called, since most installations use only one. */
export function wireFor({ endpoint, profile }: Completion): Promise<Wire> {
  return WIRES[profile.needsResponses ? "openai" : endpoint.provider]();
}
