import { useQuery } from "@tanstack/react-query";
import { Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { KIND_NAMES, type LibraryEntry, type LibraryFile } from "../../core/library.ts";
import { extensionOf } from "../../core/paths.ts";
import { plural } from "../../core/words.ts";
import { withQuery } from "../client/addresses.ts";
import { request, send } from "../client/http.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, FormDialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { ErrorNotice, Notice, Words } from "../ui/notice.tsx";
import Highlighted from "../viewers/highlighted.tsx";
import { ItemEditor, useUnsavedEdit } from "./item-editor.tsx";
import { entryQuery, type ItemName, itemApi, useLibraryChange } from "./queries.ts";
import { Standing } from "./standing.tsx";

export function ItemDialog({ item, onClose }: { item: ItemName; onClose(): void }) {
  const query = useQuery(entryQuery(item));
  const [unsaved] = useUnsavedEdit(item.kind, item.id);
  const [doing, setDoing] = useState<"edit" | "delete" | null>(unsaved && "edit");
  const entry = query.data;
  if (entry && doing === "edit") return <ItemEditor kind={item.kind} entry={entry} onClose={() => setDoing(null)} />;
  if (entry && doing === "delete")
    return <DeleteDialog entry={entry} onClose={() => setDoing(null)} onDone={onClose} />;
  return (
    <Dialog shape="wide" title={entry?.name ?? item.id} description={entry?.description} onClose={onClose}>
      <Loaded query={query}>{(read) => <ItemDetails entry={read} onChoose={setDoing} />}</Loaded>
    </Dialog>
  );
}

function ItemDetails({ entry, onChoose }: { entry: LibraryEntry; onChoose(doing: "edit" | "delete"): void }) {
  const navigate = useNavigate();
  const { kind, id, fault, approved, digest, builtIn, files } = entry;
  const url = `${itemApi(entry)}/approval`;
  const approval = useLibraryChange<void, LibraryEntry>(async () =>
    approved ? (await request(url, { method: "DELETE" })).json() : send("PUT", url, { digest }),
  );
  return (
    <>
      {fault && (
        <Notice tone="bad">
          <Words text={fault} />
        </Notice>
      )}
      {approved === false && (
        <Notice tone="warn">
          No agent sees this bundle until you approve it. Agents will then follow its instructions and may run its
          scripts, so read all of it first. Any change takes the approval away.
        </Notice>
      )}
      {files.map((file) => (
        <FileText key={file.path} file={file} />
      ))}
      <ErrorNotice error={approval.error} />
      <div className="actions item-actions">
        <span className="row grow">
          <Standing item={entry} />
        </span>
        {!builtIn && (
          <Button icon={Trash2} onClick={() => onChoose("delete")}>
            Delete
          </Button>
        )}
        <Button icon={Pencil} onClick={() => onChoose("edit")}>
          Edit
        </Button>
        {approved !== undefined && (
          <Button
            variant={approved ? undefined : "primary"}
            busy={approval.isPending}
            onClick={() => approval.mutate()}
          >
            {approved ? "Withdraw approval" : `Approve ${plural(files.length, "file")}`}
          </Button>
        )}
        {kind === "generator" && !fault && (
          <Button variant="primary" onClick={() => navigate(withQuery("/", { generator: id }))}>
            Use it
          </Button>
        )}
      </div>
    </>
  );
}

/** A model reads characters that a screen does not show, so whoever approves must see them too. */
function withNothingHidden(text: string): string {
  const named = (character: string) => `‹U+${character.codePointAt(0)?.toString(16).toUpperCase()}›`;
  return text.replace(/^\uFEFF/, "").replace(/(?![\t\n]|\r\n)[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, named);
}

function FileText({ file: { path, content, encoding } }: { file: LibraryFile }) {
  return (
    <figure className="item-file">
      <figcaption className="measure">{withNothingHidden(path)}</figcaption>
      {encoding ? (
        <p className="muted">This file is not text, so it cannot be shown.</p>
      ) : (
        <pre>
          <Highlighted code={withNothingHidden(content)} language={extensionOf(path)} />
        </pre>
      )}
    </figure>
  );
}

function DeleteDialog({ entry, onClose, onDone }: { entry: LibraryEntry; onClose(): void; onDone(): void }) {
  const remove = useLibraryChange(() => request(itemApi(entry), { method: "DELETE" }).then(() => null), onDone);
  return (
    <FormDialog
      title={`Delete this ${KIND_NAMES[entry.kind]}?`}
      description={`“${entry.name}” goes for good${entry.overrides ? ", and the built-in one comes back" : ""}. Projects that used it stay as they are.`}
      action="Delete"
      danger
      state={remove}
      onClose={onClose}
      onSubmit={() => remove.mutate()}
    />
  );
}
