import { EXIT } from "../exit-status.ts";
import { withStudio } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";
import { requireWorkbookName, writeUserFile } from "../user-files.ts";
import { ledgerLines, ledgerSummary } from "../views/project-ledger.ts";
import { MARK } from "../views/style.ts";

type Flags = { path?: string; revision?: number; out?: string };

export default async function ledger(terminal: Terminal, id: string, { out, ...request }: Flags) {
  if (out !== undefined) requireWorkbookName(out);
  await withStudio(terminal, async ({ ledgers }) => {
    const found = await ledgers.get(id, request);
    if (out === undefined) {
      const sources = await (await ledgers.sources(id, found.revision)).list();
      if (terminal.json) terminal.result(found, ledgerSummary);
      else terminal.say({ ledger: found, sources }, ledgerLines);
      return;
    }
    await writeUserFile(out, (await ledgers.workbook(id, { ...request, revision: found.revision })).bytes);
    terminal.result({ ...found, out }, (shown) => [...ledgerSummary(shown), `${MARK.good} Wrote ${shown.out}`]);
  });
  return EXIT.done;
}
