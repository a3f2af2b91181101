import { resolve } from "node:path";
import { formatNumber, plural } from "../../core/words.ts";
import type { BackupSummary } from "../../studio/backup/format.ts";
import type { RestoreSummary } from "../../studio/backup/restore-backup.ts";
import { openSettings } from "../../studio/settings/settings-store.ts";
import { EXIT } from "../exit-status.ts";
import type { Terminal } from "../terminal.ts";
import { dim, MARK } from "../views/style.ts";

type Flags = { restore?: boolean; replace?: boolean };

export default async function backup(terminal: Terminal, file: string, { restore, replace }: Flags) {
  const settings = openSettings().current;
  const signal = terminal.interruption();
  if (restore) {
    const { restoreBackup } = await import("../../studio/backup/restore-backup.ts");
    terminal.result(await restoreBackup(settings, resolve(file), signal), restoredLines);
  } else {
    const { writeBackup } = await import("../../studio/backup/write-backup.ts");
    terminal.result(await writeBackup(settings(), resolve(file), { replace, signal }), writtenLines);
    terminal.say(null, () => [`${MARK.warning} It holds your saved keys and is not encrypted. Keep it private.`]);
  }
  return EXIT.done;
}

function writtenLines({ projects, file, bytes }: BackupSummary): string[] {
  const megabytes = formatNumber(Math.ceil(bytes / 1e5) / 10);
  return [`${MARK.good} Backed up ${plural(projects, "project")} to ${file} ${dim(`(${megabytes} MB)`)}`];
}

function restoredLines({ projects, home, createdAt, interrupted }: RestoreSummary): string[] {
  return [
    `${MARK.good} Restored ${plural(projects, "project")} to ${home}`,
    dim(`  The backup is from ${createdAt}.`),
    ...interrupted.map((id) => `  ${id} was running then. Run \`handover resume ${id}\` to go on.`),
  ];
}
