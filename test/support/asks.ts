import { calls, says } from "./model-server.ts";

/** An ask as a model draws it. `more` takes `clauses`, `proved`, `about` and `change`. */
export const ask = (quote, text = quote, more = {}) => ({ quote, text, ...more });

/** One that these clauses prove. */
export const bound = (quote, clauses, text = quote) => ask(quote, text, { clauses, proved: true });

/** The answer to the call named "asks", which a generator's run makes. */
export const draws = (...asks) => says({ asks });

export const met = (evidence, more = {}) => ({
  verdict: "met",
  reason: "It is there.",
  evidence: [evidence].flat(),
  ...more,
});
export const unmet = (reason, more = {}) => ({ verdict: "unmet", reason, evidence: [], ...more });

export const cannot = (what, why) => calls("task_cannot", { what, why });

/** The asks that a reading is to judge, by their text. */
export function asksIn({ last }) {
  const listed = last.split("## The asks\n")[1]?.split("\n\n")[0] ?? "";
  const lines = [...listed.matchAll(/^- (ask\.\d+)(?: \(.*?\))?: (.*?)(?: \(the user's words: .*)?$/gm)];
  return Object.fromEntries(lines.map(([, id, text]) => [text, id]));
}

/** The answer to the call named "reading". `opinions` go by the asks' text; a function is given the work that was shown. */
export const judges =
  (opinions, general = {}) =>
  (request) => {
    const work = request.last.split("## The work")[1].replace(/<part name="Changes since.*?<\/part>/s, "");
    const asks = Object.entries(asksIn(request)).flatMap(([text, id]) => {
      const opinion = typeof opinions[text] === "function" ? opinions[text](work) : opinions[text];
      return opinion ? [{ id, ...opinion }] : [];
    });
    return says({ asks, verdict: "pass", summary: "It answers the brief.", ...general });
  };

/** Met wherever the work holds these words. */
export const metBy = (words, more) => (work) =>
  work.includes(words) ? met(words, more) : unmet(`It lacks “${words}”.`);

export const statesOf = ({ asks }) => Object.fromEntries(asks.map(({ text, state }) => [text, state]));
