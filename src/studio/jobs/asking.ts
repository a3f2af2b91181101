import { APPROVAL_OPTIONS, type Approve, type Signal } from "../../core/signal.ts";
import type { Trace } from "../../core/trace.ts";
import { type Database, withProject } from "../../store/database.ts";
import { newId } from "../../store/ids.ts";
import { loadProject, loadRun, updateProject, updateRun } from "../../store/rows.ts";
import type { AttemptRow, RunRow } from "../../store/schema.ts";
import type { Store } from "../../store/store.ts";

const EXPIRY_MS = 15 * 60_000;
const YES = "Yes, change the contract";

type Question = Pick<Signal, "kind" | "question" | "options">;
type Asker = { store: Store; attempt: AttemptRow; run: RunRow; trace: Trace; signal: AbortSignal };

/** With `attemptId`, the Signal expires, and is void once that attempt has ended. */
export async function raiseSignal(
  db: Database,
  projectId: string,
  { kind, question, options }: Question,
  attemptId: string | null = null,
) {
  const now = Date.now();
  const row = {
    id: newId("s"),
    projectId,
    kind,
    question,
    options: JSON.stringify(options),
    attemptId,
    createdAt: new Date(now).toISOString(),
    expiresAt: attemptId && new Date(now + EXPIRY_MS).toISOString(),
  };
  await db.insertInto("signals").values(row).execute();
  return row.id;
}

/** Null when nobody is there, or nobody answered in time. */
async function ask({ store, attempt, run, trace, signal }: Asker, question: Question): Promise<string | null> {
  if (!run.options.attended) {
    trace({
      kind: "signal",
      failed: true,
      message: `Nobody is here to answer, so the answer is no: ${question.question}`,
    });
    return null;
  }
  const id = await raiseSignal(store.db, run.projectId, question, attempt.id);
  trace({ kind: "signal", message: question.question });
  for await (const _ of store.changes.watch(run.projectId, signal)) {
    const { answer, expiresAt } = await store.db
      .selectFrom("signals")
      .selectAll()
      .where("id", "=", id)
      .executeTakeFirstOrThrow();
    if (answer !== null) return answer;
    if (Date.parse(expiresAt ?? "") > Date.now()) continue;
    trace({
      kind: "signal",
      failed: true,
      message: `Not answered within 15 minutes, so the answer is no: ${question.question}`,
    });
    return null;
  }
  throw signal.reason;
}

/** Only the user can loosen a contract, so Full Auto does not answer this. */
export async function askToLoosen(asker: Asker, question: string): Promise<boolean> {
  return (await ask(asker, { kind: "decision", question, options: [YES, "No, keep it"] })) === YES;
}

/** Parallel tasks ask one at a time, since the first answer may settle the rest. */
async function awaitTurn({ store, run, signal }: Asker): Promise<void> {
  for await (const _ of store.changes.watch(run.projectId, signal)) {
    const open = await store.db
      .selectFrom("signals")
      .innerJoin("attempts", "attempts.id", "signals.attemptId")
      .select("signals.id")
      .where("attempts.runId", "=", run.id)
      .where("signals.answer", "is", null)
      .where("signals.expiresAt", ">", new Date().toISOString())
      .executeTakeFirst();
    if (!open) return;
  }
  throw signal.reason;
}

export function approverFor(asker: Asker): Approve {
  const { store, run, trace } = asker;
  return async ({ like, action, inPerson }) => {
    if (run.options.mode === "auto" && !inPerson) {
      trace({ kind: "signal", message: `Allowed by Full Auto: ${action}` });
      return true;
    }
    await awaitTurn(asker);
    if ((await loadProject(store.db, run.projectId)).allowed.includes(like)) return true;
    if ((await loadRun(store.db, run.id)).approvalsClosed) {
      trace({
        kind: "signal",
        failed: true,
        message: `Not asked, because this run was refused once already: ${action}`,
      });
      return false;
    }
    const answer = await ask(asker, {
      kind: "approval",
      question: `May Handover ${action}?`,
      options: Object.values(APPROVAL_OPTIONS),
    });
    const allowed = answer === APPROVAL_OPTIONS.once || answer === APPROVAL_OPTIONS.always;
    await withProject(store.db, run.projectId, async (transaction, project) => {
      if (!allowed) await updateRun(transaction, run.id).set({ approvalsClosed: 1 }).execute();
      if (answer !== APPROVAL_OPTIONS.always) return;
      await updateProject(transaction, project.id)
        .set({ allowed: JSON.stringify([...project.allowed, like]) })
        .execute();
    });
    return allowed;
  };
}
