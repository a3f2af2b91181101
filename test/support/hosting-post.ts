import { ask, bound, cannot, draws, judges, metBy } from "./asks.ts";
import { calls, says, startModel, together } from "./model-server.ts";
import { postRequest } from "./writer.ts";

export const HOSTING = "# Hosting\n\nWe compared Alder and Birch.\n\nChoose Alder: it needs the least care.\n";
export const NO_PRICES = "The notes hold no prices.";

export const hostingRequest = (more = {}) => ({
  ...postRequest(),
  brief: "Write on hosting in at most 200 words, tell me which to pick, and say what each costs.",
  ...more,
});

/** Draws one ask for code, one for a model, and one that its writer gives up, unless the judge has `opinions` to give. */
export function hostingModel({ opinions = {}, content = HOSTING } = {}) {
  const asks = draws(
    bound("at most 200 words", { length: { max: 200 } }, "Keep it short"),
    ask("tell me which to pick", "Recommend one vendor"),
    ask("say what each costs", "Give the prices"),
  );
  const judge = judges(
    { "Recommend one vendor": metBy("Choose Alder"), ...opinions },
    { verdict: "needs-work", summary: "It is thin.", issues: ["Birch gets one word."] },
  );
  const writes = calls("files_write", { path: "post.md", content });
  return startModel((request) => {
    if (request.name === "asks") return asks;
    if (request.name === "reading") return judge(request);
    if (request.turn > 0) return says("Written.");
    return Object.keys(opinions).length > 0 ? writes : together(writes, cannot("say what each costs", NO_PRICES));
  });
}
