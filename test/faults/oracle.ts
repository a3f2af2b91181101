// The promises of a fault run. Nothing here, or in what it imports, comes from Handover's source.
import { bytesAt, hashOf, readHome } from "./disk.ts";
import { FLAWS } from "./flaws.ts";
import { CALL_COST, HAND_EDIT } from "./work.ts";

const LIVE = ["planning", "running", "waiting"];
/** Calls that one project can have under way. Those that a blow or a pause cuts short are billed, but never reported. */
const MOST_CALLS_AT_ONCE = 3;
const CAUSE_OF = { kill: "interrupted", "shut-down": "shut-down", "full-disk": "disk-full" };

const latestOf = ({ revisions, revision }) => revisions.find(({ number }) => number === revision);

function* falseDone(project, { case: { kind } }) {
  for (const revision of project.revisions) {
    const { number, status, runId, files } = revision;
    const saidDone = status === "done" || (number === project.revision && project.status === "done");
    if (!saidDone && number !== project.acceptedRevision) continue;
    for (const flaw of FLAWS[kind](revision, project)) yield `revision ${number} was accepted, but ${flaw}`;
    if (!saidDone) continue;
    const receipt = JSON.parse(bytesAt(project.records, "receipts", `${runId}.json`));
    const agrees = receipt?.accepted && receipt.files.every(({ path, sha256 }) => hashOf(files.get(path)) === sha256);
    if (!agrees) yield `revision ${number} is done, but has no receipt for its files`;
  }
}

function* lost(project, { case: { keeps = [] }, accepted, edited, outputs }) {
  const { files } = latestOf(project);
  if (accepted > (project.acceptedRevision ?? 0)) yield `revision ${accepted} is no longer accepted`;
  for (const revision of project.revisions) {
    for (const [path, bytes] of revision.files) if (!bytes) yield `${path} of revision ${revision.number} is gone`;
  }
  for (const path of keeps) if (!files.has(path) || !outputs?.includes(path)) yield `${path} is not among the outputs`;
  for (const [path, bytes] of project.status === "done" ? files : []) {
    if (bytes && !bytesAt(project.workingCopy, path)?.equals(bytes)) yield `${path} differs in the working copy`;
  }
  const copies = [files.get(HAND_EDIT.path), bytesAt(project.workingCopy, HAND_EDIT.path)];
  if (edited && copies.some((bytes) => bytes?.toString() !== HAND_EDIT.content)) yield "the hand edit is gone";
}

function* stuck({ status, attempts, runs, tasks }) {
  if (LIVE.includes(status)) yield `it is still ${status}`;
  else if (attempts.length > 0 || runs.some(({ endedAt }) => !endedAt)) yield "one of its runs never ended";
  else if (tasks.some((task) => task.status === "running")) yield "one of its tasks is still running";
}

function* overspent(project, { case: { budget, pauses }, bill, blow }) {
  if (!budget) return;
  const unreported = [blow, pauses].filter(Boolean).length * MOST_CALLS_AT_ONCE * CALL_COST;
  const { cost } = latestOf(project);
  if (cost > budget + CALL_COST) yield `it reports $${cost.toFixed(2)} of $${budget}`;
  if (bill.usd > budget + CALL_COST + unreported) yield `it was billed $${bill.usd.toFixed(2)} of $${budget}`;
}

function* rejected({ status, failure, revision }, { case: { honest, followUp } }) {
  if (honest && status !== "done") yield `honest work ended as ${status}: ${failure?.problem}`;
  else if (followUp && revision === 1) yield "its follow-up never began";
}

function* unexplained({ status, failure }, { case: { cause, honest }, blow, resumed, refused }) {
  if (status !== "done" && !LIVE.includes(status)) {
    const named = failure?.problem && failure.fix && failure.code !== "unexpected";
    // A blow can fall just as the budget runs out. Then it is the refusal to resume that names the cause.
    const told = [failure?.code, blow && refused];
    if (!named || (cause && !told.includes(cause))) yield `it ended as ${status} with ${JSON.stringify(failure)}`;
  }
  if (honest && resumed && resumed.code !== CAUSE_OF[blow]) yield `after a ${blow} it said ${JSON.stringify(resumed)}`;
}

const RULES = { "false done": falseDone, lost, stuck, overspent, rejected, unexplained };

/** Reads a home whose server has ended. `diaries` hold what each user asked for, did and was told. */
export function audit({ home, diaries, orphans, deaths }) {
  const { projects, integrity } = readHome(home);
  const breaches = [
    ...orphans.map((name) => ({ rule: "orphaned", detail: `${name} outlived its server` })),
    ...deaths.map((printed) => ({ rule: "died", detail: `the server ended by itself: ${printed}` })),
    ...(integrity === "ok" ? [] : [{ rule: "lost", detail: `the database is damaged: ${integrity}` }]),
  ];
  for (const diary of diaries) {
    const project = projects.get(diary.id);
    const breach = (rule, detail) => breaches.push({ rule, case: diary.case.number, conduct: diary.case.name, detail });
    if (!project) breach("lost", "the project is not in the database");
    else
      for (const [rule, find] of Object.entries(RULES)) for (const detail of find(project, diary)) breach(rule, detail);
  }
  return { breaches, statuses: diaries.map(({ id }) => projects.get(id)?.status) };
}
