import { reportActivity } from "../../../../agent/activity.ts";
import { findingsInWords } from "../../../../agent/findings.ts";
import { Limiter } from "../../../../agent/limits.ts";
import { toneOf } from "../../../../agent/prompts.ts";
import type { SkillContext } from "../../../../agent/skill.ts";
import type { CheckResult } from "../../../../core/check.ts";
import { languageName } from "../../../../core/clause-words.ts";
import type { Length } from "../../../../core/clauses.ts";
import { aimOf, describeLength } from "../../../../core/length.ts";
import type { Tier } from "../../../../core/plan.ts";
import type { Activity } from "../../../../core/trace.ts";
import { plural } from "../../../../core/words.ts";
import { markdownLength } from "../../../../formats/markdown.ts";
import type { Message } from "../../../../model/models.ts";
import { save } from "../../../../skills/files/save.ts";
import type { DocumentContract } from "../../spec/contract.ts";
import { languageOf, mayBeIn } from "./language.ts";
import { ADD, DIRECT_SYSTEM, IN_LANGUAGE, MEND_LINE, REWRITE, SHORTEN, WRITE } from "./prompts.ts";
import { countOf, missOf, pieceIn, sentencesOf, withAddition, withoutRepeats } from "./text.ts";

type SizedDocument = DocumentContract & { length: Length };

const TRIES_A_ROUND = 2;
const LINES_A_ROUND = 6;
/** Generous for a word with its space, and for a Chinese character. */
const BYTES_IN = { words: 8, characters: 4 };
const SPARE_BYTES = 400;

/**
 * Writes a document with a model that is too small for tools. The model only ever answers with text; code saves it, and
 * turns each finding into one plain request. The checks are the same as for any other writer.
 */
export class DirectWriter {
  readonly #contract: SizedDocument;
  readonly #tier: Tier;
  readonly #context: SkillContext;
  readonly #limiter: Limiter;
  readonly #activity: ReturnType<typeof reportActivity>;

  constructor(contract: SizedDocument, tier: Tier, context: SkillContext, onActivity: (activity: Activity) => void) {
    this.#contract = contract;
    this.#tier = tier;
    this.#context = context;
    this.#limiter = new Limiter(context.settings.limits);
    this.#activity = reportActivity(onActivity);
  }

  /** Writes the document, or mends what has failed in it. Returns an account of the work. */
  work(failures: CheckResult[]): Promise<string> {
    const { workspace, signal: stop, trace } = this.#context;
    const { path } = this.#contract;
    return this.#limiter.timed(stop, async (signal) => {
      const before = (await workspace.exists(path)) ? (await workspace.readText(path)).trim() : "";
      const text = before ? await this.#mend(before, failures, signal) : await this.#draft(signal);
      if (!text || text === before) return `The model's answers added nothing to ${path}.`;
      const { summary } = await save(path, `${text}\n`, "Wrote", this.#context);
      trace({ kind: "tool", message: summary });
      return `${summary}.`;
    });
  }

  async #draft(signal: AbortSignal): Promise<string> {
    const { min = 0, max } = this.#contract.length;
    const { text, cutOff } = await this.#answer([], 2 * (max ?? min + 300), signal);
    const piece = withoutRepeats(text, "");
    // A draft that ran on has no ending, so it is not saved. It still serves as notes for a shorter one.
    return cutOff && piece ? ((await this.#shorter(piece, signal)) ?? "") : piece;
  }

  async #mend(before: string, failures: CheckResult[], signal: AbortSignal): Promise<string> {
    const { length } = this.#contract;
    const others = failures.filter(({ id }) => id !== "document.length");
    let text = others.every(({ findings }) => findings.every(({ at }) => at?.line))
      ? await this.#withLinesMended(before, others, signal)
      : ((await this.#whole(before, REWRITE(findingsInWords(others)), signal)) ?? before);
    for (let tries = 0; tries < TRIES_A_ROUND && missOf(text, length) !== 0; tries++) {
      const next = missOf(text, length) < 0 ? await this.#longer(text, signal) : await this.#shorter(text, signal);
      // Adding stops at the upper bound, so a text that has become too short is nearer its goal than one too long.
      if (next && (missOf(next, length) <= 0 || missOf(next, length) < missOf(text, length))) text = next;
    }
    return text;
  }

  async #withLinesMended(text: string, failures: CheckResult[], signal: AbortSignal): Promise<string> {
    const lines = text.split("\n");
    for (const { at, problem, fix } of failures.flatMap(({ findings }) => findings).slice(0, LINES_A_ROUND)) {
      const index = (at?.line ?? 0) - 1;
      const line = lines[index];
      if (!line) continue;
      // Asked to fill a line such as "[Your name]", a model can only invent.
      if (/^\W*\[[^\]]*\]\W*$/.test(line)) {
        lines[index] = "";
        continue;
      }
      const request = this.#after(text, MEND_LINE(line, `${problem} ${fix}`));
      const reply = await this.#answer(request, countOf(line, this.#contract.length), signal);
      if (reply.text && !reply.cutOff && !reply.text.includes("\n")) lines[index] = reply.text;
    }
    return lines
      .join("\n")
      .replace(/\n{3,}/g, "\n\n")
      .trim();
  }

  async #longer(text: string, signal: AbortSignal): Promise<string> {
    const { length } = this.#contract;
    const { count, unit } = markdownLength(text, length.unit);
    const missing = aimOf(length) - count;
    const request = this.#after(text, ADD(describeLength({ count: missing, unit })));
    return withAddition(text, (await this.#answer(request, missing, signal)).text, length);
  }

  #shorter(text: string, signal: AbortSignal): Promise<string | null> {
    const { length } = this.#contract;
    const { count, unit } = markdownLength(text, length.unit);
    const aim = aimOf(length);
    const sentences = Math.max(1, Math.floor((sentencesOf(text).length * aim) / Math.max(count, aim)));
    return this.#whole(text, SHORTEN(describeLength({ count: aim, unit }), plural(sentences, "sentence")), signal);
  }

  /** A new version of the whole text, if the model brings it to an end. */
  async #whole(text: string, request: string, signal: AbortSignal): Promise<string | null> {
    const { length } = this.#contract;
    const size = Math.max(countOf(text, length), aimOf(length));
    const reply = await this.#answer(this.#after(text, request), size, signal);
    return reply.cutOff ? null : withoutRepeats(reply.text, "") || null;
  }

  /** The text stands as the model's own answer, which a local server still has in its cache. */
  #after(text: string, request: string): Message[] {
    return [
      { role: "assistant", text, calls: [] },
      { role: "user", content: request },
    ];
  }

  /** `size` is the most that the answer should need, in the contract's unit. */
  async #answer(turns: Message[], size: number, signal: AbortSignal): Promise<{ text: string; cutOff: boolean }> {
    const { brief, trace } = this.#context;
    const language = this.#contract.language ?? languageOf(brief);
    const opening: Message = {
      role: "user",
      content: `${WRITE(brief, this.#contract)}\n\n${toneOf(this.#context)}`.trim(),
    };
    const messages = [opening, ...turns].map((turn) =>
      language && turn.role === "user" ? { ...turn, content: `${turn.content}\n\n${IN_LANGUAGE(language)}` } : turn,
    );
    this.#limiter.step();
    this.#activity.waiting();
    const { text, cutOff } = await this.#context.models.converse({
      tier: this.#tier,
      system: DIRECT_SYSTEM,
      tools: [],
      messages: () => messages,
      maxAnswerBytes: size * BYTES_IN[this.#contract.length.unit ?? "words"] + SPARE_BYTES,
      signal,
      onProgress: this.#activity.streaming,
    });
    if (!language || (await mayBeIn(language, text))) return { text: pieceIn(text), cutOff };
    trace({
      kind: "note",
      failed: true,
      message: `The answer was not in ${languageName(language)}, and is discarded.`,
    });
    return { text: "", cutOff };
  }
}
