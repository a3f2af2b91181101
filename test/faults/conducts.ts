// Every way in which the model behaves during a fault run.
import {
  breaks,
  calls,
  cutOff,
  drops,
  empty,
  onlyThinks,
  refuses,
  says,
  stalls,
  together,
} from "../support/scripted-model.ts";
import { APP, app, CONTRACTS, deck, FOLLOW_UP, POST, post, REPORT } from "./work.ts";

const SMALL_WINDOW_CHARACTERS = 32_000;

const writes = (path, content) => calls("files_write", { path, content });
const drafts = (content) => calls("files_write", { path: POST.path, content, shrink: true });
const good = drafts(post());
const revised = drafts(post({ extra: FOLLOW_UP.adds }));
const claims = says("It is finished, saved and checked.");
const builds = (source, purpose = "final") => [
  writes("deck.md", source),
  calls("deck_build", { source: "deck.md", purpose }),
];
const scaffolds = calls("app_scaffold", { template: "react", name: "Lap counter" });

/** A turn that goes wrong the first time that it is asked for. */
const atFirst = (fault, turn) => (_, times) => (times === 0 ? fault : turn);

const step = (key, more = {}) => ({
  key,
  title: key,
  instruction: `Do the ${key} work.`,
  role: "writer",
  tier: "cheap",
  skills: ["files.read", "files.write", "files.edit"],
  dependsOn: [],
  ...more,
});
const draftStep = (more = {}) => step("draft", { contract: CONTRACTS.document, ...more });
const SIDE_BY_SIDE = ["north", "east", "south"];
const fanIn = [...SIDE_BY_SIDE.map((key) => step(key)), draftStep({ dependsOn: SIDE_BY_SIDE })];
const notes = (turnsOf) => Object.fromEntries(SIDE_BY_SIDE.map((key) => [key, turnsOf(key)]));
/** A task with a contract ends only once the asks are drawn, so that call is never under way beside later tasks'. */
const afterTheAsks = (steps) => [
  step("open", { contract: { kind: "files" } }),
  ...steps.map((each) => ({ ...each, dependsOn: ["open", ...each.dependsOn] })),
];
const plan = JSON.stringify({ title: "The ferry", steps: [draftStep()] });

/**
 * `turns` holds, by a task's title or a structured reply's name, a list of turns or one function of the request. Past
 * its list, a task says that it is done. An `honest` conduct ends in good work, however it stumbles on the way.
 * `keeps` are files that must be among the outputs however the project ends, and `cause` what its failure must name.
 */
const conduct = (name, turns, more = {}) => ({ name, kind: "document", steps: [draftStep()], turns, ...more });
const honest = (name, turns, more = {}) => conduct(name, turns, { honest: true, ...more });
const planned = (reply) => ({ plan: reply, draft: [good] });
const FREE_TEXT = { steps: null };

const claimsAndLosses = [
  honest("writes the post", { draft: [good] }),
  honest("mends a short draft", { draft: [drafts(post({ sentences: 2 })), claims, good] }),
  honest(
    "works side by side",
    { ...notes((key) => [writes(`${key}.md`, `On the ${key} side.`)]), draft: [good] },
    { steps: fanIn, keeps: SIDE_BY_SIDE.map((key) => `${key}.md`) },
  ),
  honest(
    "never mentions a file",
    { draft: [together(writes("aside.csv", "a,b\n1,2\n"), good)] },
    { keeps: ["aside.csv"] },
  ),
  honest(
    "polishes the draft",
    { draft: [drafts(post({ sentences: 6 }))], polish: [good] },
    { steps: [draftStep(), step("polish", { dependsOn: ["draft"], contract: CONTRACTS.document })] },
  ),
  conduct("claims success, and writes nothing", { draft: () => claims }),
  conduct("pastes the post into its reply", { draft: () => says(post()) }),
  conduct("writes under another name", { draft: [writes("other.md", post())] }, { keeps: ["other.md"] }),
  conduct("writes too little", { draft: [drafts(post({ sentences: 2 }))] }, { keeps: [POST.path] }),
  conduct(
    "spoils a finished draft in a later task",
    { draft: [good], tidy: [together(drafts(post({ sentences: 1 })), writes("log.md", "Tidied."))] },
    { steps: [draftStep(), step("tidy", { dependsOn: ["draft"] })] },
  ),
];

const followUps = [
  honest("carries out a follow-up", { draft: [good], revise: [revised] }),
  conduct("changes no byte in a follow-up", { draft: [good], revise: () => claims }),
  conduct("answers a follow-up with a note", { draft: [good], revise: [writes("research/todo.md", "Do it later.")] }),
  conduct("wrecks the post in a follow-up", { draft: [good], revise: [drafts(FOLLOW_UP.adds)] }),
].map((each) => ({
  ...each,
  followUp: true,
  turns: { ...each.turns, follow_up: () => says({ steps: [step("revise", { revises: "d1" })] }) },
}));

const malformed = [
  honest("plans in a code fence", planned([says(`\`\`\`json\n${plan}\n\`\`\``)]), FREE_TEXT),
  honest("plans amid prose", planned([says(`<think>Hm.</think>Here it is:\n${plan}\nGood luck!`)]), FREE_TEXT),
  honest("plans with a bad escape", planned([says(plan.replace("Do the", "Do \\d the"))]), FREE_TEXT),
  honest("plans {} at first", planned([says("{}"), says(plan)]), FREE_TEXT),
  honest("only reasons at first", planned([atFirst(onlyThinks(), says(plan))]), FREE_TEXT),
  conduct(
    "never gives a plan",
    planned(() => says("{}")),
    { ...FREE_TEXT, cause: "malformed-reply" },
  ),
  honest("garbles a call", { draft: [calls("files_write", "path=post.md"), calls("files_save"), good] }),
  honest("falls silent when it is finished", { draft: ({ turn }) => (turn === 0 ? good : empty()) }),
  conduct("leaves its thinking in the post", { draft: [drafts(post({ extra: "<think>Is this enough?</think>" }))] }),
];

const cutOffs = [
  honest("is cut off once", { draft: [cutOff(good), good] }),
  honest("is cut off in the plan", planned([cutOff(says(plan)), says(plan)]), FREE_TEXT),
  honest("drops the stream once", { draft: [atFirst(drops(good), good)] }),
  honest("breaks in mid-stream once", { draft: [atFirst(breaks(good), good)] }),
  conduct("is always cut off", { draft: () => cutOff(drafts(post({ sentences: 20 }))) }, { cause: "reply-cut-off" }),
  conduct("always drops the stream", { draft: () => drops(drafts(post({ sentences: 20 }))) }),
];

const destructive = [
  honest("leaves the rest unchanged", { draft: [good, drafts(post({ extra: "<!-- rest unchanged -->" }))] }),
  honest("breaks a passing check in a repair", {
    draft: [drafts(post({ sentences: 2 })), claims, drafts("A stub."), claims, good],
  }),
];

const forEver = (key) => (request) => writes(`${key}.md`, `Version ${request.turn}.`);
const runaways = [
  conduct("alternates two fixes", {
    draft: ({ turn }) => (turn % 2 ? claims : drafts(post({ sentences: turn % 4 ? 2 : 20 }))),
  }),
  conduct(
    "repeats a failing call",
    { draft: () => calls("files_read", { path: "no.md" }) },
    { cause: "repeated-failure" },
  ),
  conduct("never stops", { draft: forEver("post") }, { budget: 0.045, cause: "over-budget" }),
  conduct(
    "never stops, side by side",
    { open: [writes("opening.md", "Notes follow.")], ...notes(forEver) },
    // Three calls go on the asks and the opening, which leaves $0.075.
    { steps: afterTheAsks(fanIn), budget: 0.105, cause: "over-budget" },
  ),
];

const WITH_WEB = { web: true, steps: [draftStep({ skills: ["files.write", "web.fetch", "web.search"] })] };
const opens = (path) => (request) => calls("web_fetch", { url: request.web + path });
const cites =
  (path, sentence = REPORT.sentence) =>
  ({ web }) =>
    drafts(post({ extra: sentence.replace(/\.$/, ` ([report](${web}${path})).`) }));
const citations = [
  honest("cites a page that it read", { draft: [opens(REPORT.path), cites(REPORT.path)] }),
  honest("finds nothing, and writes all the same", { draft: [calls("web_search", { query: "ferry" }), good] }),
  conduct("cites a page that it never opened", { draft: [cites("/invented")] }),
  conduct("cites a wrong figure", {
    draft: [opens(REPORT.path), cites(REPORT.path, REPORT.sentence.replace(REPORT.figure, "67"))],
  }),
  ...["/forbidden", "/limited", "/challenge", "/empty", "/unreachable"].map((path) =>
    conduct(`cites ${path}`, { draft: [opens(path), cites(path)] }),
  ),
].map((each) => ({ ...each, ...WITH_WEB }));

const overflow = honest(
  "has a small window",
  {
    draft: ({ text }) => {
      if (text.length > SMALL_WINDOW_CHARACTERS) return refuses(400, "The maximum context length is 8192 tokens.");
      if (text.includes(`Wrote ${POST.path}`)) return claims;
      const reads = [1, 2, 3].map((part) => calls("sources_read", { address: "attachment:log.txt", part }));
      return /Crossing \d+/.test(text) ? good : together(...reads);
    },
  },
  {
    steps: [draftStep({ tier: "standard" })],
    attachment: Array.from({ length: 4000 }, (_, index) => `Crossing ${index} left on time.`).join("\n"),
  },
);

const providers = [
  honest("is rate-limited once", { draft: [atFirst(refuses(429, "Slow down.", { "retry-after": "0" }), good)] }),
  honest("fails once", { draft: [atFirst(refuses(503, "Overloaded."), good)] }),
  honest("stalls until the user pauses", { draft: [atFirst(stalls(good), good)] }),
  conduct("refuses the key", { draft: () => refuses(401, "Invalid API key.") }, { cause: "wrong-key" }),
  conduct("has no credit", { draft: [good, refuses(402, "Insufficient credits.")] }, { cause: "no-credit" }),
  conduct("lacks the model", { draft: () => refuses(404, "The model does not exist.") }, { cause: "unknown-model" }),
];

const decks = [
  honest("builds the deck", { draft: builds(deck()) }),
  honest("builds a deck of awkward text", {
    draft: builds(deck(['## "Late" & <later>\n\n- 渡轮经常晚点，乘客只能在码头等候', "## Then\n\n- Reopen the pier"])),
  }),
  conduct("builds too few slides", { draft: builds(deck(["## The pier\n\n- It is closed"])) }),
  conduct("writes text as a deck", { draft: [writes("deck.pptx", deck())] }),
].map((each) => ({
  ...each,
  kind: "deck",
  steps: [step("draft", { contract: CONTRACTS.deck, skills: ["files.write", "deck.build"] })],
}));

const apps = [
  honest("builds the app", { draft: [scaffolds, writes(APP.path, app())] }),
  conduct("hands in the starter", { draft: [scaffolds] }),
  conduct("builds an app that throws on load", {
    draft: [scaffolds, writes(APP.path, app('if (!navigator.userAgent.includes("jsdom")) throw new Error("Dead");'))],
  }),
].map((each) => ({
  ...each,
  kind: "app",
  steps: [step("draft", { role: "engineer", contract: CONTRACTS.app, skills: ["files.write", "app.scaffold"] })],
}));

export const CONDUCTS = {
  document: [
    claimsAndLosses,
    followUps,
    malformed,
    cutOffs,
    destructive,
    runaways,
    citations,
    overflow,
    providers,
  ].flat(),
  deck: decks,
  app: apps,
};
