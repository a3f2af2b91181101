import { refuseBadOut } from "../deliver.ts";
import { EXIT } from "../exit-status.ts";
import { type RunFlags, runOptionsOf } from "../options.ts";
import { seeThrough, withStudio } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";
import { MARK } from "../views/style.ts";

export default async function answer(terminal: Terminal, id: string, option: string, flags: RunFlags) {
  await refuseBadOut(flags);
  return withStudio(terminal, async (studio) => {
    const asked = (await studio.signals.list()).find((signal) => signal.id === id);
    const before = asked && (await studio.projects.get(asked.projectId));
    const signal = await studio.signals.answer(id, option, runOptionsOf(flags));
    const project = await studio.projects.get(signal.projectId);
    terminal.say(signal, ({ question, answer }) => [`${MARK.good} ${question} ${answer}`]);
    // A revision that the answer started runs in this process, which must stay until it has ended.
    if (before && project.runId !== before.runId) return seeThrough(terminal, studio, project, flags);
    terminal.result(signal, () => []);
    return EXIT.done;
  });
}
