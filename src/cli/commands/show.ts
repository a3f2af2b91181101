import type { Studio } from "../../studio/studio.ts";
import { refuseBadOut } from "../deliver.ts";
import { EXIT } from "../exit-status.ts";
import type { OutFlags } from "../options.ts";
import { report, withStudio } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";
import { traceLine } from "../views/project.ts";
import { openQuestions } from "../watch-run.ts";

type Flags = OutFlags & { revision?: number; trace?: boolean };

export default async function show(terminal: Terminal, id: string, flags: Flags) {
  await refuseBadOut(flags);
  await withStudio(terminal, async (studio) => {
    const project = await studio.projects.get(id, flags.revision);
    if (flags.trace) await printTrace(terminal, studio, id);
    await report(terminal, studio, { project, signals: await openQuestions(studio, id) }, flags);
  });
  return EXIT.done;
}

async function printTrace(terminal: Terminal, studio: Studio, id: string, after = 0): Promise<void> {
  const events = await studio.events.list(id, { after, limit: 1000 });
  const last = events.at(-1);
  terminal.say(events, (page) => (last ? page.map(traceLine) : [""]));
  if (last) await printTrace(terminal, studio, id, last.seq);
}
