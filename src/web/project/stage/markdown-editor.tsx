import { useDeferredValue } from "react";
import { useNavigate } from "react-router";
import { projectPage } from "../../client/addresses.ts";
import { submitOnModEnter } from "../../ui/attachments.tsx";
import { Button } from "../../ui/button.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { ErrorNotice, Notice } from "../../ui/notice.tsx";
import { useUnsent } from "../../ui/use-unsent.ts";
import Document from "../../viewers/markdown/document.tsx";
import { Scroller } from "../../viewers/parts.tsx";
import { useFileText } from "../../viewers/use-file.ts";
import type { ViewerProps } from "../../viewers/viewer-props.ts";
import { useAction } from "../use-action.ts";

export default function MarkdownEditor(props: ViewerProps) {
  return <Loaded query={useFileText(props)}>{(saved) => <Editor {...props} saved={saved} />}</Loaded>;
}

function Editor({ project: { id, revision }, output: { path }, saved }: ViewerProps & { saved: string }) {
  const navigate = useNavigate();
  const [{ text, base }, setEdit, forget] = useUnsent(`edit:${id}:${path}`, { text: saved, base: saved });
  const leave = (output?: string) => {
    forget();
    void navigate(projectPage(id, { output }), { replace: true });
  };
  const save = useAction(id, "/edits", { inline: true, onDone: () => leave() });
  return (
    <form
      className="viewer"
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate({ path, content: text });
      }}
    >
      <ErrorNotice error={save.error} />
      {base !== saved && text !== saved && (
        <Notice tone="warn">
          {path} has changed since you began this edit. Save and check replaces that change; Discard keeps it.
        </Notice>
      )}
      <div className="editor">
        <textarea
          aria-label={`Markdown of ${path}`}
          value={text}
          onKeyDown={submitOnModEnter}
          onChange={({ target }) => setEdit({ text: target.value, base })}
        />
        <Scroller className="wide-only" label="Preview">
          <Document id={id} revision={revision} path={path} text={useDeferredValue(text)} />
        </Scroller>
      </div>
      <footer className="viewer-bar stage-footer">
        <span className="hint grow">Saving makes revision {revision + 1} and runs the checks again.</span>
        <Button onClick={() => leave(path)}>Discard</Button>
        <Button type="submit" variant="primary" disabled={text === saved} busy={save.isPending}>
          Save and check
        </Button>
      </footer>
    </form>
  );
}
