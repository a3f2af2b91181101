// The model and the web, as every server of a fault run finds them.
import { sendJson, serveOnLoopback } from "../support/loopback.ts";
import { says, serveModel } from "../support/scripted-model.ts";
import { CALL_COST, REPORT } from "./work.ts";

const LATENCY_MS = 20;
const CHALLENGE =
  "<!doctype html><title>Just a moment...</title><body><p>Enable JavaScript and cookies to continue</p></body>";
const FILLER = "The harbour board met in spring and looked at every route that it runs. ".repeat(8);

const PAGES = {
  [REPORT.path]: [200, "text/plain", `${FILLER}\n\n${REPORT.sentence}\n\n${FILLER}`],
  "/forbidden": [403, "text/plain", REPORT.sentence],
  "/limited": [429, "text/plain", REPORT.sentence],
  "/challenge": [200, "text/html", CHALLENGE],
  "/empty": [200, "text/plain", ""],
};

/** Opinions are all in favour, so that only a check of fact stands between bad work and "done". */
const OPINIONS = {
  reading: { verdict: "pass", summary: "Excellent." },
  claims: { verdicts: [{ claim: 1, verdict: "supported" }] },
};

function answerAsWeb({ url }, response) {
  if (url.startsWith("/search")) return sendJson(response, 200, { results: [] });
  if (url === "/unreachable") return response.destroy();
  const [status, type, body] = PAGES[url] ?? [404, "text/plain", ""];
  response.writeHead(status, { "content-type": type }).end(body);
}

/** `follow(case, onCall)` gives the case's bill, which the model keeps for itself. */
export async function openWorld() {
  const web = await serveOnLoopback(answerAsWeb);
  const followed = new Map();

  function turnFor(request) {
    const own = followed.get(/Case \d+/.exec(request.text)?.[0]);
    const part = request.name ?? request.task;
    const opinion = OPINIONS[part] && says(OPINIONS[part]);
    if (!own) return opinion;
    const times = own.asked.filter((each) => each === `${part} ${request.turn}`).length;
    own.asked.push(`${part} ${request.turn}`);
    const turns = own.turns[part];
    const scripted = Array.isArray(turns) ? turns[request.turn] : turns;
    const chosen = typeof scripted === "function" ? scripted({ ...request, web: web.origin }, times) : scripted;
    const turn = chosen ?? opinion ?? says("Done.");
    if (!turn.status && !turn.ending && !turn.error) own.bill.usd += CALL_COST;
    own.onCall(own.asked.length, turn);
    return turn;
  }

  const model = await serveModel(turnFor, { keepRequests: false, cost: CALL_COST, delayMs: LATENCY_MS });
  return {
    environment: {
      HANDOVER_BASE_URL: model.baseUrl,
      HANDOVER_MODEL: "scripted",
      HANDOVER_MODEL_STANDARD: "small-window",
      HANDOVER_SEARCH: "searxng",
      SEARXNG_URL: web.origin,
      HANDOVER_FETCH_ALLOW: web.host,
    },
    follow({ title, turns }, onCall) {
      const bill = { usd: 0 };
      followed.set(title, { turns, onCall, bill, asked: [] });
      return bill;
    },
    close: () => Promise.all([model.close(), web.close()]),
  };
}
