import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { messageOf, parseInput } from "../core/errors.ts";
import { sha256 } from "../store/hash.ts";
import {
  type ChatAnswer,
  type ChatRequest,
  deltasOf,
  END_OF_STREAM,
  serverEvent,
  taskOf,
  textOf,
} from "./chat-protocol.ts";

const TurnSchema = z.object({
  text: z.string().optional(),
  calls: z.array(z.object({ name: z.string(), input: z.unknown() })).optional(),
});
type Turn = z.infer<typeof TurnSchema>;

const RecordingSchema = z.object({
  version: z.literal(1),
  conversations: z.array(
    z.object({
      /** A task's title or a structured reply's name. Unlike a prompt's wording, these outlast changes to the studio. */
      subject: z.string(),
      /** A hash of the opening prompt. It only tells apart conversations with one subject. */
      opening: z.string().optional(),
      turns: z.array(TurnSchema),
    }),
  ),
});
export type Recording = z.infer<typeof RecordingSchema>;

export type RecordedExchange = {
  request: ChatRequest;
  message: { content?: string | null; tool_calls?: { function: { name: string; arguments: string } }[] };
};

/** Keeps the answers of a logged run, and none of its prompts. */
export function recordingOf(exchanges: RecordedExchange[]): Recording {
  const conversations: Recording["conversations"] = [];
  for (const { request, message } of exchanges) {
    const about = { subject: subjectOf(request), opening: openingOf(request) };
    const alike = request.messages.some(({ role }) => role === "assistant")
      ? conversations.filter(({ subject }) => subject === about.subject)
      : [];
    const earlier = alike.findLast(({ opening }) => opening === about.opening) ?? alike.at(-1);
    const calls = message.tool_calls?.map(({ function: call }) => ({
      name: call.name,
      input: JSON.parse(call.arguments),
    }));
    const turn = { ...(message.content && { text: message.content }), ...(calls && { calls }) };
    if (earlier) earlier.turns.push(turn);
    else conversations.push({ ...about, turns: [turn] });
  }
  return { version: 1, conversations };
}

/** Serves a recording as a model on loopback. `paceMs` is the pause between the pieces of an answer. */
export async function startRecording(
  file: string | URL,
  { paceMs = 25 } = {},
): Promise<{ baseUrl: string; close(): Promise<void> }> {
  const recording = JSON.parse(await readFile(file, "utf8"));
  const answerTo = player(parseInput(RecordingSchema, recording, "The recording", "Record it again."));
  const server = createServer(async (request, response) => {
    if (request.url !== "/v1/chat/completions") return response.writeHead(404).end();
    try {
      return await stream(answerTo((await json(request)) as ChatRequest), response, paceMs);
    } catch (error) {
      return response.writeHead(400).end(JSON.stringify({ error: { message: messageOf(error) } }));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    async close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function player({ conversations }: Recording): (request: ChatRequest) => ChatAnswer {
  const begun = new Set<Recording["conversations"][number]>();
  const placeOf = (request: ChatRequest) => {
    const replies = request.messages.filter(({ role }) => role === "assistant");
    // A call's id names its place in the recording, which holds also after early turns were cut to fit a window.
    const last = replies.findLastIndex(({ tool_calls }) => tool_calls?.length);
    const [, index, turn] = /^call_(\d+)_(\d+)/.exec(replies[last]?.tool_calls?.[0]?.id ?? "") ?? [];
    if (index) return { index: Number(index), turn: Number(turn) + replies.length - last };

    const alike = conversations.filter(({ subject }) => subject === subjectOf(request));
    const likely = alike.filter((conversation) => begun.has(conversation) === replies.length > 0);
    const same = likely.find(({ opening }) => opening === openingOf(request));
    const found = same ?? likely.at(replies.length > 0 ? -1 : 0) ?? alike.at(-1);
    if (found) begun.add(found);
    return { index: found ? conversations.indexOf(found) : -1, turn: replies.length };
  };
  return (request) => {
    const { index, turn } = placeOf(request);
    const recorded: Turn | undefined = conversations[index]?.turns[turn];
    if (!recorded) throw new Error(`The recording has no turn ${turn + 1} for ${subjectOf(request)}.`);
    const calls = (recorded.calls ?? []).map(({ name, input }, at) => ({
      id: `call_${index}_${turn}_${at}`,
      name,
      arguments: JSON.stringify(input),
    }));
    return { text: recorded.text ?? "", calls };
  };
}

function subjectOf(request: ChatRequest): string {
  const [name, task] = [request.response_format?.json_schema?.name, taskOf(request)];
  return name ? `reply: ${name}` : task ? `task: ${task}` : "text";
}

function openingOf({ messages }: ChatRequest): string {
  const opening = messages.find(({ role }) => role === "user");
  return sha256(opening ? textOf(opening) : "").slice(0, 12);
}

const MOST_PIECES = 100;
const SMALLEST_PIECE = 40;

async function stream(answer: ChatAnswer, response: ServerResponse, paceMs: number): Promise<void> {
  const size = Math.max(SMALLEST_PIECE, Math.ceil(JSON.stringify(answer).length / MOST_PIECES));
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const delta of deltasOf(answer, size)) {
    if (response.destroyed) return;
    response.write(serverEvent({ choices: [{ delta }] }));
    if (paceMs > 0) await sleep(paceMs);
  }
  const finish_reason = answer.calls.length > 0 ? "tool_calls" : "stop";
  response.end(serverEvent({ choices: [{ delta: {}, finish_reason }], usage: { cost: 0 } }) + END_OF_STREAM);
}
