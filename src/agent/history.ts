import type { Trace } from "../core/trace.ts";
import { plural, truncate } from "../core/words.ts";
import type { Message } from "../model/models.ts";
import { promptRoom, tokensOf, tokensOfMessages, withoutMiddle } from "../model/tokens.ts";
import { stepsLeftOut } from "./prompts.ts";

/** A reply with its results, which stay or go together. `summaries` stand in for it once it is gone. */
export type Exchange = { messages: Message[]; summaries: string[] };

/** A cut goes well below the limit, so that many requests in a row share a prefix that providers can cache. */
const SHARE_AFTER_A_CUT = 0.6;
const SHARE_FOR_SUMMARIES = 0.1;
const SMALLEST_TEXT_TOKENS = 150;

/** An agent's conversation. It only grows at its end, until the window forces a cut. */
export class History {
  readonly #trace: Trace;
  /** Tokens that every request spends on the system prompt and the tools. */
  readonly #overhead: number;
  #opening: string | undefined;
  /** The newest prompt after the opening one. Like the opening, it outlives every cut. */
  #request: { text: string; exchange: Exchange } | undefined;
  #exchanges: Exchange[] = [];
  readonly #forgotten: string[] = [];
  #reminder: string[] = [];

  constructor(overhead: number, trace: Trace) {
    this.#overhead = overhead;
    this.#trace = trace;
  }

  ask(prompt: string): void {
    if (this.#opening === undefined) {
      this.#opening = prompt;
      return;
    }
    this.#request = { text: prompt, exchange: { messages: [{ role: "user", content: prompt }], summaries: [] } };
    this.add(this.#request.exchange);
  }

  add(exchange: Exchange): void {
    this.#exchanges.push(exchange);
  }

  fittedTo(window: number): Message[] {
    const room = promptRoom(window) - this.#overhead;
    const over = (limit: number) => tokensOfMessages(this.#messages()) - limit;
    if (over(room) <= 0) return this.#messages();

    const before = this.#exchanges.length;
    while (this.#exchanges.length > 1 && over(room * SHARE_AFTER_A_CUT) > 0) this.#forgetOldest(room);
    // Results can be shortened, but a call's own arguments cannot: a model would imitate the gap in its next file.
    const replies = this.#exchanges[0]?.messages.filter(({ role }) => role === "assistant") ?? [];
    if (over(room) > 0 && tokensOfMessages(replies) > room / 3) this.#forgetOldest(room);

    const dropped = before - this.#exchanges.length;
    const cuts = [
      ...(dropped > 0 ? [`${plural(dropped, "earlier step")} left out`] : []),
      ...(over(room) > 0 ? ["the middle of the longest texts left out"] : []),
    ];
    const message = `Fitted the conversation to a window of ${plural(window, "token")}: ${cuts.join(", and ")}.`;
    this.#trace({ kind: "note", message });
    return shortened(this.#messages(), room);
  }

  #forgetOldest(room: number): void {
    this.#forgotten.push(...(this.#exchanges.shift()?.summaries ?? []).map((summary) => truncate(summary, 200)));
    while (tokensOf(this.#forgotten.join("\n")) > Math.max(room * SHARE_FOR_SUMMARIES, 100)) this.#forgotten.shift();
    this.#reminder = this.#forgotten.length > 0 ? [stepsLeftOut(this.#forgotten)] : [];
  }

  /** Some chat templates refuse two user messages in a row, so whatever follows the opening directly is joined to it. */
  #messages(): Message[] {
    const request = this.#request && !this.#exchanges.includes(this.#request.exchange) ? [this.#request.text] : [];
    const messages = this.#exchanges.flatMap((exchange) => exchange.messages);
    const opening = [this.#opening, ...this.#reminder, ...request];
    const [first] = messages;
    if (first?.role === "user" && typeof first.content === "string") {
      opening.push(first.content);
      messages.shift();
    }
    return [{ role: "user", content: opening.join("\n\n") }, ...messages];
  }
}

/** Lowers a ceiling on the length of each text until all fit, so that short ones are never touched. */
function shortened(messages: Message[], room: number): Message[] {
  let fitted = messages;
  for (let ceiling = room; tokensOfMessages(fitted) > room && ceiling > SMALLEST_TEXT_TOKENS; ceiling *= 0.85) {
    fitted = messages.map((message) => {
      if (message.role === "tool") return { ...message, text: withoutMiddle(message.text, ceiling) };
      if (message.role === "assistant" || typeof message.content !== "string") return message;
      return { ...message, content: withoutMiddle(message.content, ceiling) };
    });
  }
  return fitted;
}
