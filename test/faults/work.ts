// What every project of the fault run is asked for, and what good work looks like. The oracle holds files against this.

export const POST = {
  path: "post.md",
  words: { min: 60, max: 140 },
  heading: "Why it matters",
  term: "ferry",
  lastWords: "That is the whole case.",
};
export const DECK = { path: "deck.pptx", slides: { min: 3, max: 4 }, term: "pier" };
export const APP = { path: "apps/web/src/App.tsx", shows: "laps today" };

/** The one page of the web that can be read, and the one figure that it gives. */
export const REPORT = { path: "/report", figure: "42", sentence: "The harbour ferry carried 42 percent more riders." };
export const CALL_COST = 0.01;
export const HAND_EDIT = { path: "mine.md", content: "A note that the user added by hand.\n" };
export const FOLLOW_UP = { text: "Mention the night crossing.", adds: "The night crossing stays." };

const WHO = ["nurses", "pupils", "traders", "visitors", "parents", "builders", "cooks"];
const GAIN = ["plan their day", "sleep much later", "skip the bridge", "save some fuel", "come home early"];
const WHEN = ["in winter", "on weekdays", "all year"];
/** Ten words. Neighbours differ in most of them, since a sentence that merely repeats would be padding. */
const sentence = (_, index) => `A short crossing lets ${WHO[index % 7]} ${GAIN[index % 5]} ${WHEN[index % 3]}.`;

/** A good post, unless `body` or `extra` spoils it. */
export function post({ sentences = 8, body = Array.from({ length: sentences }, sentence).join(" "), extra = "" } = {}) {
  return `# The ${POST.term}\n\n## ${POST.heading}\n\n${body}\n\n${extra && `${extra}\n\n`}${POST.lastWords}\n`;
}

export function deck(slides = ["## Ferries run late\n\n- Boarding is slow", "## What to do\n\n- Reopen the pier"]) {
  return `---\ntitle: Harbour ferry plan\n---\n\n${slides.join("\n\n")}\n`;
}

export function app(onLoad = "") {
  return `import { Button, useStored } from "./ui";

export default function App() {
  const [laps, setLaps] = useStored("laps", 0);
  ${onLoad}
  return (
    <main className="page-width space-y-4 py-12">
      <h1>Lap counter</h1>
      <p>You have swum {laps} ${APP.shows}.</p>
      <Button onClick={() => setLaps(laps + 1)}>Add lap</Button>
    </main>
  );
}
`;
}

export const CONTRACTS = {
  document: { kind: "document", path: POST.path, length: POST.words, headings: [POST.heading], terms: [POST.term] },
  deck: { kind: "deck", path: DECK.path, slides: DECK.slides, terms: [DECK.term], maxRepairs: 1 },
  app: {
    kind: "app",
    scenarios: [{ name: "A lap is counted", steps: [{ click: "Add lap" }, { expect: `1 ${APP.shows}` }] }],
    maxRepairs: 1,
  },
};
