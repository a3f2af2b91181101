import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useDeferredValue, useMemo, useState } from "react";
import { useNavigate } from "react-router";
import type { Project } from "../../../core/project.ts";
import { isLive } from "../../../core/status.ts";
import { projectPage } from "../../client/addresses.ts";
import { RequestError } from "../../client/http.ts";
import { Button } from "../../ui/button.tsx";
import { Empty } from "../../ui/empty.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { FindingNotes } from "../../viewers/finding-note.tsx";
import { findingsOf } from "../../viewers/findings-in.ts";
import Document from "../../viewers/markdown/document.tsx";
import { fileKeyOf } from "../../viewers/use-file.ts";
import type { ViewerProps } from "../../viewers/viewer-props.ts";
import { focusStage } from "../stage-link.tsx";
import { useView } from "../use-view.ts";
import { exactText } from "./file-text.ts";
import { asTyped } from "./lines.ts";
import { MarkdownField } from "./markdown-field.tsx";
import { forgetEdit, keepEdit, readEdit, type UnsavedEdit, useUnsavedEdits } from "./unsaved-edit.ts";

type Saved = Pick<UnsavedEdit, "base" | "original">;

export default function MarkdownEditor({ project, output }: ViewerProps) {
  const { path } = output;
  const edit = useUnsavedEdits().find((each) => each.projectId === project.id && each.path === path);
  const file = useQuery({
    queryKey: [...fileKeyOf({ project, output }), "exact"],
    queryFn: async () => ({ base: project.revision, original: await exactText(project, path) }),
    placeholderData: keepPreviousData,
  });
  // What was typed stays within reach, even if the file is gone.
  const data = file.data ?? (file.error ? edit : undefined);
  return (
    <Loaded query={{ ...file, data }}>
      {({ base, original }) => {
        const saved = original === null ? edit : { base, original };
        if (!saved) return <Empty title="This file is not UTF-8 text, so it cannot be edited here" />;
        return <Editor project={project} path={path} saved={saved} edit={edit} />;
      }}
    </Loaded>
  );
}

function Editor({ project, path, saved, edit }: { project: Project; path: string; saved: Saved; edit?: UnsavedEdit }) {
  const { id, revision, checks, outputs } = project;
  const place = { projectId: id, path };
  const navigate = useNavigate();
  const opened = useView().view.finding;
  const [cursorLine, setCursorLine] = useState(1);
  const savedText = useMemo(() => asTyped(saved.original), [saved.original]);
  const text = edit?.text ?? savedText;
  const { onLines, elsewhere } = useMemo(
    () => findingsToShow({ checks, outputs }, path, opened),
    [checks, outputs, path, opened],
  );

  function change(typed: string) {
    const { base, original } = readEdit(place) ?? saved;
    if (typed === asTyped(original)) forgetEdit(place);
    else keepEdit({ ...place, base, original, text: typed, typedAt: new Date().toISOString() });
  }

  function discard() {
    if (edit && !confirm(`Discard your edit of ${path}?`)) return;
    forgetEdit(place);
    focusStage();
    void navigate(projectPage(id, { output: path }), { replace: true });
  }

  const waits = edit?.saving && isLive(project.status);
  return (
    <form
      className="viewer"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = readEdit(place);
        if (typed && !typed.saving) keepEdit({ ...typed, saving: true, refusal: undefined });
      }}
    >
      <ErrorNotice error={edit?.refusal ? new RequestError(edit.refusal, 0) : null} />
      <FindingNotes label="Findings on the whole file" findings={elsewhere} />
      <div className="editor">
        <MarkdownField
          label={`Markdown of ${path}`}
          text={text}
          readOnly={Boolean(edit?.saving)}
          findings={onLines}
          checkedText={savedText}
          opened={opened}
          onChange={change}
          onCursor={setCursorLine}
        />
        <Scroller className="wide-only" label="Preview">
          <Document id={id} revision={revision} path={path} text={useDeferredValue(text)} line={cursorLine} />
        </Scroller>
      </div>
      <footer className="viewer-bar stage-footer">
        <span className="hint grow" role="status">
          {outlookOf(project, saved, edit)}
        </span>
        {waits ? (
          <Button onClick={() => keepEdit({ ...edit, saving: false })}>Keep editing</Button>
        ) : (
          <Button disabled={edit?.saving} onClick={discard}>
            {edit ? "Discard" : "Close"}
          </Button>
        )}
        <Button type="submit" variant="primary" disabled={!edit} busy={Boolean(edit?.saving)}>
          {waits ? "Waiting to save" : "Save and check"}
        </Button>
      </footer>
    </form>
  );
}

/** What is wrong with a file that was built from this one is mended here too. */
function findingsToShow({ checks, outputs }: Pick<Project, "checks" | "outputs">, path: string, opened?: string) {
  const paths = [path, ...outputs.filter(({ builtFrom }) => builtFrom?.[0] === path).map((built) => built.path)];
  const { onLines = [], elsewhere = [] } = Object.groupBy(
    checks
      .flatMap(findingsOf)
      .filter(({ check, finding }) => paths.includes(finding.at?.path ?? check.target))
      // The one that was opened comes first, so that a long list does not hide it.
      .toSorted((one, other) => Number(other.key === opened) - Number(one.key === opened)),
    ({ check, finding: { at } }) => (at?.line && (at.path ?? check.target) === path ? "onLines" : "elsewhere"),
  );
  return { onLines, elsewhere };
}

function outlookOf(project: Project, saved: Saved, edit?: UnsavedEdit): string {
  const live = isLive(project.status);
  if (edit?.saving && live) return "Your edit will be saved when this run has ended. Keep this tab open.";
  if (edit && edit.original !== saved.original)
    return `${edit.path} has changed since you began. Saving merges your edit with that change.`;
  return live ? "A run is under way. Saving waits for its end." : "Saving makes a revision and runs the checks again.";
}
