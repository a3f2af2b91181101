import { parseInput } from "../../core/errors.ts";
import { RefreshRequestSchema, renameIn } from "../../core/refresh.ts";
import { type RunFlags, runOptionsOf } from "../options.ts";
import { runProject } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";
import { uploadAll } from "../user-files.ts";

type Flags = RunFlags & { attach: string[]; replaces?: string[]; rename?: string[] };

export default function refresh(terminal: Terminal, id: string, flags: Flags) {
  return runProject(terminal, flags, async (studio) => {
    const request = {
      ...runOptionsOf(flags),
      attachments: await uploadAll(studio, flags.attach),
      replaces: flags.replaces,
      renames: flags.rename?.map(renameIn),
    };
    const advice = "Write each rename as `--rename OLD=NEW`.";
    return studio.projects.refresh(id, parseInput(RefreshRequestSchema, request, "The refresh", advice));
  });
}
