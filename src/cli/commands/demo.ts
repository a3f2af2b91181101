import { startDemo } from "../../studio/demo.ts";
import type { OutFlags } from "../options.ts";
import { runProject } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";

export default function demo(terminal: Terminal, name: string | undefined, flags: OutFlags) {
  return runProject(terminal, flags, (studio) => startDemo(studio, name ?? "document"));
}
