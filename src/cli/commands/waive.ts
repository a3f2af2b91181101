import type { OutFlags } from "../options.ts";
import { runProject } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";

type Flags = OutFlags & { target?: string; reason?: string };

export default function waive(terminal: Terminal, id: string, check: string, { target, reason, ...flags }: Flags) {
  return runProject(terminal, flags, ({ projects }) => projects.waive(id, { check, target, reason }));
}
