import { type RunFlags, runOptionsOf } from "../options.ts";
import { runProject } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";
import { uploadAll } from "../user-files.ts";

export default function revise(terminal: Terminal, id: string, text: string, flags: RunFlags & { attach?: string[] }) {
  return runProject(terminal, flags, async (studio) =>
    studio.projects.revise(id, { ...runOptionsOf(flags), text, attachments: await uploadAll(studio, flags.attach) }),
  );
}
