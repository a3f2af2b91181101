import { openStudio } from "../../studio/open-studio.ts";
import { openSettings } from "../../studio/settings/settings-store.ts";
import { EXIT } from "../exit-status.ts";
import type { Terminal } from "../terminal.ts";
import { dim, MARK } from "../views/style.ts";

export default async function worker(terminal: Terminal) {
  const settings = openSettings();
  // Its questions are answered on the page of whichever server shares its store.
  const studio = await openStudio({ settings: settings.current, works: "all", attended: true });
  const interrupted = terminal.untilInterrupted();
  const { home, concurrency } = settings.current();
  terminal.result({ home, concurrency }, (about) => [
    `${MARK.good} Working on up to ${about.concurrency} tasks at once`,
    dim(`  Data is in ${about.home}. Ctrl-C stops.`),
  ]);
  await interrupted;
  await studio.close();
  return EXIT.done;
}
