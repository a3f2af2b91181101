import { type RunFlags, runOptionsOf } from "../options.ts";
import { runProject } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";

export default function recheck(terminal: Terminal, id: string, flags: RunFlags) {
  return runProject(terminal, flags, ({ projects }) => projects.recheck(id, runOptionsOf(flags)));
}
