// Each probe makes real calls and judges the answer. A call that fails throws, as it would in a run.
import { z } from "zod";
import { problemOf } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import { plural, truncate } from "../../core/words.ts";
import type { Availability } from "../../host/availability.ts";
import type { Message, PromptPart, Reply } from "../models.ts";
import { ASSUMED_WINDOW } from "../request.ts";
import {
  GREEN_SQUARE,
  PROBE_CALL,
  PROBE_COLOUR,
  PROBE_RECEIPT,
  PROBE_REPLY,
  PROBE_RESULT,
  PROBE_SUM,
  PROBE_SYSTEM,
  PROBE_TOOL,
  PURPLE_SQUARE,
  type Square,
} from "./prompts.ts";
import type { Trial } from "./trial.ts";

const SMALLEST_USEFUL_WINDOW = 8000;

/** A conversation in which the model has been asked for a tool call, and has answered. */
export type ToolTurn = { system: string; prompt: string; reply: Reply };

export function failed(error: unknown): Extract<Availability, { available: false }> {
  const { problem, fix, fixOnPage } = problemOf(error);
  return { available: false, problem, fix, ...(fixOnPage && { fixOnPage }) };
}

export async function probeReply({ models, tier }: Trial): Promise<Availability> {
  const answer = await models.text({ tier, system: PROBE_SYSTEM, prompt: PROBE_REPLY });
  return { available: true, detail: `It answered ${quoted(answer)}` };
}

export async function askForCall(trial: Trial, system = PROBE_SYSTEM, prompt = PROBE_CALL): Promise<ToolTurn> {
  return { system, prompt, reply: await converse(trial, system, [{ role: "user", content: prompt }]) };
}

export function judgeToolCall({ model }: Trial, { reply: { calls, text } }: ToolTurn): Availability {
  if (calls.some((call) => call.name === PROBE_TOOL.name)) return { available: true, detail: "They work" };
  if (new RegExp(`("name":\\s*"|<function=)${PROBE_TOOL.name}`).test(text)) {
    return { available: true, detail: "They come as text, which Handover reads" };
  }
  return {
    available: false,
    problem: `Asked to call a tool, ${model} answered ${quoted(text)}.`,
    fix: "Choose a model that was trained for tool use.",
  };
}

export async function probeToolResult(trial: Trial, turn: ToolTurn): Promise<Availability> {
  const { text } = await converse(trial, turn.system, withResult(turn));
  if (text.replace(/\D/g, "").includes(PROBE_RECEIPT)) {
    const { details, parts = [] } = turn.reply.passBack ?? {};
    const reasoning = details || parts.some(({ type }) => type === "reasoning") ? ", and took its reasoning back" : "";
    return { available: true, detail: `It read the result${reasoning}` };
  }
  return {
    available: false,
    problem: `Asked for the number ${PROBE_RECEIPT} in a tool's result, ${trial.model} answered ${quoted(text)}.`,
    fix: "Choose a model that was trained for tool use. On a local server, check that its chat template has a place for tool results.",
  };
}

export async function probeStructured({ models, tier, model }: Trial): Promise<Availability> {
  const question = { tier, system: PROBE_SYSTEM, prompt: PROBE_SUM, name: "sum" };
  const { sum } = await models.structured({ ...question, schema: z.object({ sum: z.number() }) });
  if (sum === 5) return { available: true, detail: "It fits the schema" };
  return { available: false, problem: `Asked for 2 + 3, ${model} answered ${sum}.`, fix: "Choose a stronger model." };
}

export async function probePicture(trial: Trial, square = GREEN_SQUARE): Promise<Availability> {
  const answer = await trial.models.text({ tier: trial.tier, system: PROBE_SYSTEM, prompt: picture(square) });
  return judgeColour(trial, square, answer);
}

/** Ollama drops a picture that its model cannot see, and the model then guesses a colour. It will not guess two. */
export async function probeTwoPictures(trial: Trial): Promise<Availability> {
  const first = await probePicture(trial);
  return first.available ? probePicture(trial, PURPLE_SQUARE) : first;
}

/** As an agent is shown a screenshot: in a user's turn, straight after the tool's. */
export async function probePictureAfterTool(trial: Trial): Promise<Availability> {
  const messages: Message[] = [
    ...withResult(await askForCall(trial)),
    { role: "user", content: picture(GREEN_SQUARE) },
  ];
  return judgeColour(trial, GREEN_SQUARE, (await converse(trial, PROBE_SYSTEM, messages)).text);
}

export function judgeWindow(window: number, { contextTokens }: Settings): Availability {
  const size = plural(window, "token");
  if (window < SMALLEST_USEFUL_WINDOW) {
    return {
      available: false,
      problem: `The window is ${size}, which leaves an agent little room beside its instructions.`,
      fix: "Load the model with 32,000 or more: OLLAMA_CONTEXT_LENGTH for Ollama, -c for llama.cpp, Context Length in LM Studio.",
    };
  }
  const assumed = window === ASSUMED_WINDOW && !contextTokens;
  const advice = "If the model has another size, set Context window in Settings, or HANDOVER_CONTEXT_TOKENS";
  return { available: true, detail: assumed ? `${size} assumed. ${advice}` : size };
}

function converse({ models, tier }: Trial, system: string, messages: Message[]): Promise<Reply> {
  return models.converse({ tier, system, tools: [PROBE_TOOL], messages: () => messages });
}

function withResult({ prompt, reply: { cutOff: _cutOff, ...reply } }: ToolTurn): Message[] {
  // A call that came as text, or with malformed arguments, is given the shape that an agent gives it.
  const call = { id: "probe0001", name: PROBE_TOOL.name, arguments: '{"word":"ready"}' };
  const calls = reply.calls.map(({ id }) => ({ ...call, id }));
  const turn = calls.length > 0 ? { ...reply, calls } : { ...reply, text: "", calls: [call] };
  return [
    { role: "user", content: prompt },
    { role: "assistant", ...turn },
    ...turn.calls.map((call): Message => ({ role: "tool", call, text: PROBE_RESULT })),
  ];
}

function picture({ png }: Square): PromptPart[] {
  const data = Buffer.from(png, "base64");
  return [
    { type: "text", text: PROBE_COLOUR },
    { type: "image", data, mediaType: "image/png" },
  ];
}

function judgeColour({ model }: Trial, { colour, words }: Square, answer: string): Availability {
  if (words.test(answer)) return { available: true, detail: "It saw the test picture" };
  return {
    available: false,
    problem: `Shown a ${colour} square, ${model} answered ${quoted(answer)}.`,
    fix: "Name a model that can see, in Settings or with HANDOVER_MODEL_VISION. llama.cpp also needs --mmproj.",
    fixOnPage: "In Settings, fill in Vision model with one that can see. llama.cpp also needs --mmproj.",
  };
}

const quoted = (answer: string) => `"${truncate(answer.trim(), 120)}"`;
