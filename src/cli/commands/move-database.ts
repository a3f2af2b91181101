import { HandoverError } from "../../core/errors.ts";
import { plural } from "../../core/words.ts";
import { moveToPostgres } from "../../store/move.ts";
import { loadSettings } from "../../studio/settings/load-settings.ts";
import { EXIT } from "../exit-status.ts";
import type { Terminal } from "../terminal.ts";
import { dim, MARK } from "../views/style.ts";

export default async function moveDatabase(terminal: Terminal) {
  const { home, databaseUrl } = loadSettings();
  if (!databaseUrl) {
    const fix = "Set HANDOVER_DATABASE_URL to an empty PostgreSQL database.";
    throw new HandoverError({ code: "no-database-url", kind: "setup", problem: "There is nowhere to move to.", fix });
  }
  terminal.result({ projects: await moveToPostgres(home, databaseUrl) }, ({ projects }) => [
    `${MARK.good} Moved ${plural(projects, "project")} to PostgreSQL`,
    dim(`  Their files stay in ${home}, and so does the SQLite database, unchanged.`),
  ]);
  return EXIT.done;
}
