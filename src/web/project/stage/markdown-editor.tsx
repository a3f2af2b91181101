import { useDeferredValue, useState } from "react";
import { useNavigate } from "react-router";
import { projectPage } from "../../client/addresses.ts";
import { submitOnModEnter } from "../../ui/attachments.tsx";
import { Button } from "../../ui/button.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import Document from "../../viewers/markdown/document.tsx";
import { Scroller } from "../../viewers/parts.tsx";
import { useFileText } from "../../viewers/use-file.ts";
import type { ViewerProps } from "../../viewers/viewer-props.ts";
import { useAction } from "../use-action.ts";

export default function MarkdownEditor(props: ViewerProps) {
  return <Loaded query={useFileText(props)}>{(saved) => <Editor key={saved} {...props} saved={saved} />}</Loaded>;
}

function Editor({ project: { id, revision }, output: { path }, saved }: ViewerProps & { saved: string }) {
  const navigate = useNavigate();
  // What was typed outlives a reload, or a look at another file.
  const storageKey = `edit:${id}:${revision}:${path}`;
  const [text, setText] = useState(() => sessionStorage.getItem(storageKey) ?? saved);
  const leave = (output?: string) => {
    sessionStorage.removeItem(storageKey);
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
      <div className="editor">
        <textarea
          aria-label={`Markdown of ${path}`}
          value={text}
          onKeyDown={submitOnModEnter}
          onChange={({ target }) => {
            setText(target.value);
            sessionStorage.setItem(storageKey, target.value);
          }}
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
