import type { Verdict } from "../core/check.ts";
import { HandoverError } from "../core/errors.ts";
import type { Settings } from "../core/settings.ts";
import type { Approve } from "../core/signal.ts";
import { loadSettings } from "../studio/settings/load-settings.ts";
import { EXIT, type ExitStatus } from "./exit-status.ts";
import type { Terminal } from "./terminal.ts";
import { writeUserFile } from "./user-files.ts";
import { fileVerdictLines } from "./views/figures.ts";
import { junitOf } from "./views/junit.ts";
import { dim } from "./views/style.ts";

export type JudgeFlags = { auto?: boolean; junit?: string };

type Tools = { settings: Settings; approve: Approve; signal: AbortSignal };

/** What `check` and `verify` share: approvals, the printed verdict, JUnit and the exit status. */
export async function judge(
  terminal: Terminal,
  { auto, junit }: JudgeFlags,
  inspect: (tools: Tools) => Promise<Verdict>,
): Promise<ExitStatus> {
  const settings = loadSettings({ flags: auto ? { mode: "auto" } : {} });
  const unasked: string[] = [];
  let standing: boolean | undefined;
  const approve: Approve = async ({ action }) => {
    if (settings.mode === "auto") return true;
    if (standing !== undefined) return standing;
    if (!terminal.attended) unasked.push(action);
    const choice =
      terminal.attended && (await terminal.choose(`May Handover ${action}?`, ["Allow", "Allow all", "Refuse"]));
    if (choice !== 0) standing = choice === 1;
    return standing ?? true;
  };

  if (terminal.live) terminal.say(null, () => [dim("Checking…")]);
  const verdict = await inspect({ settings, approve, signal: terminal.interruption() });
  if (unasked.length > 0) {
    throw new HandoverError({
      code: "approval-needed",
      kind: "setup",
      problem: `Handover needs approval to ${unasked[0]}, and there is no terminal to ask on.`,
      fix: "Add --auto if you trust this code, or run the command on a terminal.",
    });
  }
  if (junit) await writeUserFile(junit, junitOf(verdict));
  terminal.result(verdict, fileVerdictLines);
  return verdict.accepted ? EXIT.done : EXIT.notDone;
}
