import { ROOT } from "../../../../formats/ooxml/package.ts";
import type { Editor } from "../../editor.ts";
import { refusal } from "../refusal.ts";
import { SheetsDraft } from "./draft.ts";
import { GUIDE, type Operation, OperationSchema } from "./operations.ts";

export const sheetsEditor: Editor<Operation> = {
  guide: GUIDE,
  operation: OperationSchema,
  open(original) {
    const [main = ""] = original.related(ROOT, "officeDocument");
    if (original.related(main, "revisionHeaders").length > 0)
      throw refusal(
        `${original.name} is a shared workbook, whose log of changes would no longer fit its cells.`,
        "Stop sharing it in Excel (Review, Unshare Workbook), and save a copy.",
      );
    return new SheetsDraft(original);
  },
};
