import { EXIT } from "../exit-status.ts";
import { withStudio } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";
import { haltedLines } from "../views/project.ts";

export default async function stop(terminal: Terminal, id: string) {
  terminal.result(await withStudio(terminal, ({ projects }) => projects.stop(id)), haltedLines);
  return EXIT.done;
}
