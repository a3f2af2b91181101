import { HandoverError } from "../../core/errors.ts";
import { EXIT } from "../exit-status.ts";
import type { OutFlags } from "../options.ts";
import { runProject, withStudio } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";
import { changeSetLines } from "../views/change-set.ts";

type Flags = OutFlags & { drop?: string[]; take?: string[]; path?: string; revision?: number };

/** `--drop c2,c3` is as good as `--drop c2 --drop c3`. */
const idsIn = (values?: string[]) => values?.flatMap((value) => value.split(/[\s,]+/).filter(Boolean));

export default async function changes(terminal: Terminal, id: string, { drop, take, path, revision, ...flags }: Flags) {
  if (drop || take) {
    const choice = { path, drop: idsIn(drop), take: idsIn(take), base: revision };
    return runProject(terminal, flags, ({ projects }) => projects.choose(id, choice));
  }
  if (flags.out !== undefined) {
    const fix = `Add --drop or --take, or run \`handover show ${id} --out DIR\`.`;
    throw new HandoverError({ code: "usage", problem: "Listing the changes writes no files.", fix });
  }
  await withStudio(terminal, async ({ projects }) => {
    const set = await projects.changes(id, { path, revision });
    const { asks } = await projects.get(id, set.revision);
    terminal.result(set, (shown) => changeSetLines(shown, asks));
  });
  return EXIT.done;
}
