import { randomUUID } from "node:crypto";
import { HandoverError } from "../core/errors.ts";
import type { Activity } from "../core/trace.ts";
import type { Message, ModelTier, PromptPart, Reply, ToolCall } from "../model/models.ts";
import { tokensOf } from "../model/tokens.ts";
import { reportActivity } from "./activity.ts";
import { isFields, parseArguments } from "./arguments.ts";
import { type Exchange, History } from "./history.ts";
import { Limiter } from "./limits.ts";
import { picturesFor } from "./pictures.ts";
import { CUT_OFF, failedAlike, NOT_RUN, PICTURES_FOLLOW } from "./prompts.ts";
import type { Skill, SkillContext } from "./skill.ts";
import { Toolbox } from "./toolbox.ts";
import { callsWrittenIn } from "./written-calls.ts";

export type AgentOptions = {
  tier: ModelTier;
  system: string;
  skills: Skill[];
  context: SkillContext;
  onActivity?(activity: Activity): void;
};

export type Agent = {
  /** Works until the model answers without calling a tool. Asking again continues the conversation. */
  ask(prompt: string): Promise<string>;
};

export function startAgent({ tier, system, skills, context, onActivity }: AgentOptions): Agent {
  const toolbox = new Toolbox(skills);
  const history = new History(tokensOf(system + JSON.stringify(toolbox.tools)), context.trace);
  const limiter = new Limiter(context.settings.limits);
  const activity = reportActivity(onActivity);

  async function work(signal: AbortSignal): Promise<string> {
    for (let acted = false; ; ) {
      limiter.step();
      const reply = await nextReply(signal, acted);
      if (reply.cutOff) {
        limiter.cutOff();
        history.add(discarded(reply, context));
      } else if (reply.calls.length > 0) {
        const window = await context.models.window(tier);
        const { exchange, lastWord } = await act(reply, { ...context, signal, window });
        history.add(exchange);
        if (lastWord !== undefined) {
          history.add({ messages: [{ role: "assistant", text: lastWord, calls: [] }], summaries: [] });
          return lastWord;
        }
        acted = true;
      } else {
        history.add({ messages: [asMessage({ ...reply, text: reply.text || "Finished." })], summaries: [] });
        return reply.text;
      }
    }
  }

  async function nextReply(signal: AbortSignal, acted: boolean): Promise<Reply> {
    activity.waiting();
    const messages = (window: number) => history.fittedTo(window);
    const conversation = {
      tier,
      system,
      tools: toolbox.tools,
      mustAnswer: limiter.stuck,
      messages,
      signal,
      onProgress: activity.streaming,
    };
    const reply = await context.models.converse(conversation).catch((error: unknown): Reply => {
      // Some models fall silent when they have nothing left to do. The checks will tell whether that is so.
      if (!(acted && error instanceof HandoverError && error.code === "empty-reply")) throw error;
      context.trace({ kind: "note", message: "The agent ended without a closing word." });
      return { text: "", calls: [], cutOff: false };
    });
    const written = reply.calls.length > 0 ? [] : callsWrittenIn(reply.text, (name) => toolbox.has(name));
    if (written.length === 0) return reply;
    return { ...reply, text: "", calls: written.map((call) => ({ ...call, id: randomUUID().slice(-9) })) };
  }

  async function act(reply: Reply, context: SkillContext): Promise<{ exchange: Exchange; lastWord?: string }> {
    const exchange: Exchange = { messages: [asMessage(reply)], summaries: [] };
    const pictures: PromptPart[] = [];
    const failures = new Map<string, string>();
    let lastWord: string | undefined;
    for (const call of reply.calls) {
      context.signal.throwIfAborted();
      if (lastWord !== undefined) {
        exchange.messages.push({ role: "tool", call, text: NOT_RUN });
        continue;
      }
      activity.running(call);
      const result = await toolbox.run(call, context);
      const warnings = limiter.record(call, result);
      const { shown, told } = await picturesFor(tier, result, context);
      // One compile error fails every call that builds, and its log would be sent again with each later request.
      const twin = failures.get(result.text);
      if (result.failed && !twin) failures.set(result.text, call.name);
      if (result.final) lastWord = result.summary;
      const text = twin && twin !== call.name ? failedAlike(twin) : result.text;
      exchange.messages.push({ role: "tool", call, text: [text, ...told, ...warnings].join("\n\n") });
      exchange.summaries.push(result.summary);
      pictures.push(...shown);
    }
    // A tool's own message can hold only text.
    if (pictures.length > 0) {
      exchange.messages.push({ role: "user", content: [{ type: "text", text: PICTURES_FOLLOW }, ...pictures] });
    }
    return { exchange, lastWord };
  }

  return {
    ask(prompt) {
      history.ask(prompt);
      return limiter.timed(context.signal, work);
    },
  };
}

/** Nothing of a cut-off reply is run or kept: it is large, and its last call may look whole without being so. */
function discarded({ calls }: Reply, { trace }: SkillContext): Exchange {
  const names = calls.map(({ name }) => name).join(", ");
  const message = names ? `The reply was cut off, so ${names} was not run.` : "The reply was cut off, and discarded.";
  trace({ kind: "tool", message, failed: true });
  const messages: Message[] = [
    { role: "assistant", text: "…", calls: [] },
    { role: "user", content: `${message} ${CUT_OFF}` },
  ];
  return { messages, summaries: [message] };
}

/** Servers refuse a whole conversation over one earlier call whose arguments are not a JSON object. */
function asMessage({ text, calls, passBack }: Reply): Message {
  const wellFormed = (call: ToolCall) => {
    const fields = parseArguments(call.arguments);
    return { ...call, arguments: isFields(fields) ? JSON.stringify(fields) : "{}" };
  };
  return { role: "assistant", text, calls: calls.map(wellFormed), passBack };
}
