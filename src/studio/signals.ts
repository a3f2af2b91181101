import { HandoverError } from "../core/errors.ts";
import type { Signal } from "../core/signal.ts";
import { listOf } from "../core/words.ts";
import { type Database, withProject } from "../store/database.ts";
import { appendTrace } from "../store/journal.ts";
import type { SignalRow } from "../store/schema.ts";
import { reviseProject } from "./projects/revise.ts";
import type { Services } from "./services.ts";
import type { Signals } from "./studio.ts";

const MAX_LISTED = 200;

function signalOf({ attemptId, ...row }: SignalRow): Signal {
  return { ...row, source: `studio:${row.projectId}` };
}

/** Unanswered, not expired, and still waited for. */
function openSignals(db: Database) {
  return db
    .selectFrom("signals")
    .selectAll()
    .where("answer", "is", null)
    .where((row) =>
      row.or([
        row("attemptId", "is", null),
        row.and([
          row("expiresAt", ">", new Date().toISOString()),
          row("attemptId", "in", db.selectFrom("attempts").select("id")),
        ]),
      ]),
    );
}

function chosenOption({ options }: SignalRow, given: string): string {
  const wanted = given.trim().toLowerCase();
  const option =
    options.find((each) => each.trim().toLowerCase() === wanted) ??
    (/^\d+$/.test(wanted) ? options[Number(wanted) - 1] : undefined);
  if (option !== undefined) return option;
  const choices = listOf(
    options.map((each, index) => `${index + 1} for “${each}”`),
    "disjunction",
  );
  throw new HandoverError({
    code: "unknown-option",
    problem: `“${given}” is not among the options.`,
    fix: `Answer ${choices}.`,
  });
}

export function signalsOf(services: Services): Signals {
  const { db, changes } = services.store;
  const setAnswer = (within: Database, id: string, answer: string | null) =>
    within.updateTable("signals").set({ answer }).where("id", "=", id).execute();

  return {
    async list({ projectId, all } = {}) {
      const query = (all ? db.selectFrom("signals").selectAll() : openSignals(db))
        .orderBy("createdAt", "desc")
        .limit(MAX_LISTED);
      return (await (projectId ? query.where("projectId", "=", projectId) : query).execute()).map(signalOf);
    },

    async answer(id, given, options) {
      const row = await db.selectFrom("signals").selectAll().where("id", "=", id).executeTakeFirst();
      if (!row)
        throw new HandoverError({
          code: "no-such-signal",
          kind: "not-found",
          problem: `There is no Signal ${id}.`,
          fix: "Run `handover show` on the project to see its open Signals.",
          fixOnPage: "Reload the page to see the questions that are open.",
        });
      const answer = chosenOption(row, given);
      await withProject(db, row.projectId, async (transaction, { runId }) => {
        if (!(await openSignals(transaction).where("id", "=", id).executeTakeFirst())) {
          const problem =
            row.answer === null ? `Signal ${id} has expired.` : `Signal ${id} was answered already: ${row.answer}.`;
          throw new HandoverError({
            code: "signal-closed",
            kind: "conflict",
            problem,
            fix: `Run \`handover show ${row.projectId}\` to see where the project stands.`,
            fixOnPage: "Open the project to see where it stands.",
          });
        }
        await setAnswer(transaction, id, answer);
        if (row.kind !== "notice")
          await appendTrace(transaction, row.projectId, [
            { runId, entry: { kind: "signal", message: `The user answered “${answer}”: ${row.question}` } },
          ]);
      });
      changes.announce(row.projectId);
      if (row.kind === "decision" && row.attemptId === null) {
        await reviseProject(services, row.projectId, { ...options, text: `${row.question} ${answer}` }).catch(
          async (error) => {
            await setAnswer(db, id, null);
            throw error;
          },
        );
      }
      return signalOf({ ...row, answer });
    },
  };
}
