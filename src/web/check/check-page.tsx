import "./check.css";
import { FileSearch } from "lucide-react";
import { useState } from "react";
import { CHECKABLE_EXTENSIONS, type FileVerdict, WORKBOOK_EXTENSIONS } from "../../core/file-check.ts";
import { request } from "../client/http.ts";
import { useSingleMutation } from "../client/use-single-mutation.ts";
import { Button } from "../ui/button.tsx";
import { Switch } from "../ui/fields.tsx";
import { ErrorNotice } from "../ui/notice.tsx";
import { CheckResult } from "./check-result.tsx";
import { FileDrop } from "./file-drop.tsx";
import { formOf, isWorkbook, NOTHING_CHOSEN, type Order, withDropped, withSources } from "./order.ts";

const ACCEPT = [...CHECKABLE_EXTENSIONS, ...WORKBOOK_EXTENSIONS].map((extension) => `.${extension}`).join(",");

export default function CheckPage() {
  const [order, setOrder] = useState<Order>(NOTHING_CHOSEN);
  const [result, setResult] = useState<{ checked: Order; verdict: FileVerdict } | null>(null);
  const check = useSingleMutation({
    async mutationFn() {
      setResult(null);
      const response = await request("/api/checks", { method: "POST", body: await formOf(order) });
      setResult({ checked: order, verdict: await response.json() });
    },
    meta: { inline: true },
  });
  const change = (next: Order) => {
    setOrder(next);
    check.reset();
  };
  const { file, sources, read } = order;
  const needsSources = !isWorkbook(file?.name);
  const lacking = !file
    ? "Choose the file to check."
    : needsSources && sources.length === 0 && "Add at least one source.";

  return (
    <div className="page check-page">
      <title>Check a file · Handover</title>
      <header className="stack">
        <h1 className="display">Check a file</h1>
        <p className="muted">
          Look for every figure of anyone's report or deck in the files that it rests on. It needs no citations, and
          nothing is kept. A workbook is recomputed instead.
        </p>
      </header>
      <form
        className="stack"
        aria-label="Check a file"
        onSubmit={(event) => {
          event.preventDefault();
          if (!lacking) check.mutate();
        }}
      >
        <div className="file-drops">
          <FileDrop
            title="The file to check"
            hint="Word, PowerPoint, Excel, PDF or Markdown"
            action={file ? "Choose another file" : "Choose the file"}
            accept={ACCEPT}
            files={file ? [file] : []}
            onAdd={(files) => change(withDropped(order, files))}
            onRemove={() => change({ ...order, file: null })}
          />
          {needsSources && (
            <FileDrop
              title="Its sources"
              hint="Workbooks, CSV, PDF, Word, decks or text"
              action="Add sources"
              files={sources}
              onAdd={(files) => change({ ...order, sources: withSources(sources, files) })}
              onRemove={(gone) => change({ ...order, sources: sources.filter((source) => source !== gone) })}
            />
          )}
        </div>
        <div className="row wrap">
          {needsSources && (
            <Switch label="Have a model read it" checked={read} onChange={(read) => change({ ...order, read })} />
          )}
          <span className="hint grow read-hint">
            {!needsSources
              ? "Code recomputes its formulas, and needs no sources. Macros are not run."
              : read
                ? "Your model gets the sentences and passages, at its usual price."
                : "Code alone finds the numbers. A model also reads what they are said to mean."}
          </span>
          <span className="hint" role="status">
            {check.isPending ? "Checking…" : lacking}
          </span>
          <Button type="submit" variant="primary" icon={FileSearch} busy={check.isPending} disabled={Boolean(lacking)}>
            Check
          </Button>
        </div>
        <ErrorNotice error={check.error} />
      </form>
      {result && <CheckResult {...result} />}
    </div>
  );
}
