import { Plus, X } from "lucide-react";
import { useNavigate } from "react-router";
import { KIND_NAMES, type LibraryEntry, type LibraryFile, type LibraryKind, SKILL_FILE } from "../../core/library.ts";
import { send } from "../client/http.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { FormDialog } from "../ui/dialog.tsx";
import { Notice } from "../ui/notice.tsx";
import { useUnsent } from "../ui/use-unsent.ts";
import { itemApi, itemPage, useLibraryChange } from "./queries.ts";
import { SHELVES } from "./shelves.ts";

type EditorProps = { kind: LibraryKind; entry?: LibraryEntry; onClose(): void };
type Row = LibraryFile & { key: number };

/** The unsaved files of an item, or without an `id` of a new one, and the digest of the version they started from. */
export function useUnsavedEdit(kind: LibraryKind, id = "") {
  return useUnsent<{ files: Row[]; digest?: string } | null>(`library:${kind}/${id}`, null);
}

/** Edits `entry`, or without one a new item that starts from an example. */
export function ItemEditor({ kind, entry, onClose }: EditorProps) {
  const navigate = useNavigate();
  const first = (entry?.files ?? [SHELVES[kind].starter]).map((file, key): Row => ({ ...file, key }));
  const [edit, setEdit, forget] = useUnsavedEdit(kind, entry?.id);
  const files = edit?.files ?? first;
  const setFiles = (next: Row[]) => setEdit({ files: next, digest: edit?.digest ?? entry?.digest });
  const close = () => {
    forget();
    onClose();
  };
  const save = useLibraryChange(
    () =>
      entry
        ? send<LibraryEntry>("PUT", itemApi(entry), { files, digest: entry.digest })
        : send<LibraryEntry>("POST", `/api/library/${kind}`, { files }),
    (saved) => {
      close();
      void navigate(itemPage(saved), { replace: true });
    },
  );
  const add = () => setFiles([...files, { key: (files.at(-1)?.key ?? 0) + 1, path: "", content: "" }]);
  return (
    <FormDialog
      shape="wide"
      title={entry ? `Edit “${entry.name}”` : `New ${KIND_NAMES[kind]}`}
      description={consequenceOf(entry)}
      action="Save"
      state={save}
      labels={{ files: "A file name" }}
      onClose={() => (!edit || confirm("Discard your changes?")) && close()}
      onSubmit={() => save.mutate()}
    >
      {edit && edit.digest !== entry?.digest && (
        <Notice tone="warn">
          It has changed since you began this edit. Save replaces that change; Cancel keeps it.
        </Notice>
      )}
      {files.map((file) => (
        <FileEditor
          key={file.key}
          file={file}
          fixed={kind !== "skill" || first[file.key]?.path === SKILL_FILE}
          onChange={(next) => setFiles(files.flatMap((each) => (each === file ? (next ?? []) : each)))}
        />
      ))}
      {kind === "skill" && (
        <div>
          <Button icon={Plus} onClick={add}>
            Add a file
          </Button>
        </div>
      )}
    </FormDialog>
  );
}

function consequenceOf(entry: LibraryEntry | undefined): string {
  if (!entry) return "Start from this example.";
  if (entry.builtIn) return "Saving makes your own version. Change its id to keep the built-in one beside it.";
  return entry.approved ? "After a change, it has to be approved again." : "It is saved only if it loads.";
}

/** `onChange(null)` removes the file. */
function FileEditor({ file, fixed, onChange }: { file: Row; fixed: boolean; onChange(next: Row | null): void }) {
  return (
    <div className="item-editor">
      {fixed ? (
        <span className="measure">{file.path}</span>
      ) : (
        <div className="row">
          <input
            className="input"
            aria-label="File name"
            placeholder="scripts/convert.py"
            required
            value={file.path}
            onChange={({ target }) => onChange({ ...file, path: target.value })}
          />
          <IconButton label={`Remove ${file.path || "this file"}`} icon={X} onClick={() => onChange(null)} />
        </div>
      )}
      {file.encoding ? (
        <p className="hint">This file is not UTF-8 text, so it cannot be edited here.</p>
      ) : (
        <textarea
          className="input"
          aria-label={`Text of ${file.path || "the new file"}`}
          spellCheck={false}
          rows={Math.min(24, Math.max(6, file.content.split("\n").length + 1))}
          value={file.content}
          onChange={({ target }) => onChange({ ...file, content: target.value })}
        />
      )}
    </div>
  );
}
