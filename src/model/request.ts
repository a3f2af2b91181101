import type { JSONObject } from "@ai-sdk/provider";
import type { Settings } from "../core/settings.ts";
import type { Endpoint } from "./address.ts";
import { withoutStaleReasoning } from "./bound-reasoning.ts";
import type { Conversation, Message } from "./models.ts";
import { MAX_PICTURES, picturesToForget, withSendablePictures } from "./pictures.ts";
import type { Profile } from "./profile.ts";
import { tokensOfPrompt } from "./tokens.ts";

/** How long an endpoint may send nothing: before the reply starts, and in the middle of it. */
export type StallTimeouts = { firstByteMs: number; idleMs: number };

export type Call = Conversation & {
  format?: { name: string; schema: object };
  /** Fields of the request body that only one provider knows. */
  extras?: JSONObject;
  /** The answer is about these pictures, so none may be left out to fit. */
  needsEveryPicture?: boolean;
};

/** What refusals suggested without stating it, or what holds only for now. Unlike a profile, it is one task's alone. */
export type TaskLimits = {
  window?: number;
  maxOutput?: number;
  maxPictures?: number;
  isBlind?: boolean;
  /** Raised to make all earlier reasoning stale. */
  reasoningRound: number;
};

export type Target = { endpoint: Endpoint; model: string; profile: Profile; own: TaskLimits };

/** One try at a call, fitted to all that is known of its model. */
export type Completion = Omit<Call, "messages"> &
  Target & {
    messages: Message[];
    /** The window that the messages were fitted to, and their estimated size with the system prompt and tools. */
    window: number;
    promptTokens: number;
    maxOutputTokens?: number;
    forgottenPictures: number;
    /** What the reply's reasoning will be bound to. */
    digest?: string;
    /** Keeps a task's calls near one cache. */
    session: string;
    stallTimeouts: StallTimeouts;
    signal: AbortSignal;
  };

/** Where nothing tells the window. An endpoint with less says so by refusing. */
export const ASSUMED_WINDOW = 64_000;
const MAX_REPLY_TOKENS = 32_000;
const LEAST_ROOM = 1000;

const least = (...limits: (number | undefined)[]) => Math.min(...limits.filter((limit) => limit !== undefined));

export function windowOf({ profile, own }: Target, { contextTokens }: Settings): number {
  return least(contextTokens ?? profile.window ?? ASSUMED_WINDOW, profile.statedWindow, own.window);
}

export function pictureCapOf({ profile, own }: Target): number {
  return least(MAX_PICTURES, profile.maxPictures, own.maxPictures);
}

export async function fitted(call: Call, target: Target, settings: Settings) {
  const { endpoint, model, profile, own } = target;
  const window = windowOf(target, settings);
  const whole = call.messages(window);
  const cap = own.isBlind || profile.sees === false ? 0 : pictureCapOf(target);
  const forgottenPictures = call.needsEveryPicture ? 0 : picturesToForget(whole, cap);
  const shown = await withSendablePictures(whole, forgottenPictures, call.needsEveryPicture);
  const { messages, digest } =
    endpoint.provider === "anthropic" || /claude/i.test(model)
      ? withoutStaleReasoning(shown, [own.reasoningRound, call.system, call.tools])
      : { messages: shown, digest: undefined };
  const promptTokens = tokensOfPrompt({ ...call, messages });
  const maxOutputTokens = outputLimitOf(target, settings, Math.max(LEAST_ROOM, window - promptTokens));
  return { ...call, ...target, window, messages, promptTokens, maxOutputTokens, forgottenPictures, digest };
}

/** A compatible server gets no limit until it shows the need: some count the limit against a minute's allowance. */
function outputLimitOf({ endpoint, profile, own }: Target, { maxOutputTokens }: Settings, room: number) {
  const isWanted = endpoint.provider !== "compatible" || profile.needsOutputLimit || maxOutputTokens;
  const longest = profile.maxOutput ? least(profile.maxOutput, MAX_REPLY_TOKENS) : maxOutputTokens;
  return isWanted ? least(room, longest ?? MAX_REPLY_TOKENS, own.maxOutput) : undefined;
}

/** OpenRouter and Anthropic send keep-alives. The others may be silent while they reason or write a tool call. */
export function stallTimeoutsOf({ endpoint: { provider }, profile }: Target): StallTimeouts {
  if (provider === "openrouter" || provider === "anthropic") return { firstByteMs: 180_000, idleMs: 120_000 };
  const fallsSilent = provider !== "compatible" || profile.ollama || profile.needsResponses;
  return { firstByteMs: 600_000, idleMs: fallsSilent ? 900_000 : 120_000 };
}
