import { SHARED_STRING } from "../../addresses/sheets/markup.ts";
import type { Workbook } from "../../addresses/sheets/workbook.ts";
import type { EditedWorkbook } from "./edited-workbook.ts";

/** Text that no cell shows any more would travel on unseen. Its entry stays, empty, so that no other cell changes. */
export function eraseLostStrings(workbook: EditedWorkbook, original: Workbook): void {
  const shown = workbook.shownStrings();
  let wasShown: Set<number> | undefined;
  for (const part of workbook.related(workbook.main, "sharedStrings")) {
    let index = -1;
    workbook.rewrite(part, (text) =>
      text.replace(SHARED_STRING, (entry) => {
        if (shown.has(++index)) return entry;
        wasShown ??= original.shownStrings();
        return wasShown.has(index) ? entry.replace(/^<((?:\w+:)?)si.*/s, "<$1si><$1t/></$1si>") : entry;
      }),
    );
  }
}
