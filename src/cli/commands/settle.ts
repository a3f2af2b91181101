import type { Settlement } from "../../core/changes.ts";
import type { OutFlags } from "../options.ts";
import { runProject } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";

type Flags = OutFlags & Pick<Settlement, "keep">;

export default function settle(terminal: Terminal, id: string, path: string, { keep, ...flags }: Flags) {
  return runProject(terminal, flags, ({ projects }) => projects.settle(id, { path, keep }));
}
