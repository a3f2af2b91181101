import { useNavigate } from "react-router";
import { fileNameOf, markedPath } from "../../../core/paths.ts";
import type { Project } from "../../../core/project.ts";
import { projectPage } from "../../client/addresses.ts";
import { saveAs } from "../../client/download.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { forgetUnsent, keepUnsent } from "../../ui/unsent.ts";
import { useLeftByClosedTabs, useUnsentUnder } from "../../ui/use-unsent.ts";
import { type CombinedText, combinedIn, keyOf } from "./combined-text.ts";

/** Combined texts that no conflict on the stage shows: those of closed tabs, and those whose conflict is gone. */
export function CombinedNotices({ latest: { id, conflicts } }: { latest: Project }) {
  const navigate = useNavigate();
  const own = useUnsentUnder<CombinedText>(combinedIn(id));
  const left = useLeftByClosedTabs<CombinedText>(combinedIn(id));
  const unsettled = conflicts.map((conflict) => keyOf(id, conflict));
  const ownKeys = own.map(({ conflict }) => keyOf(id, conflict));
  return (
    <>
      {own.map((combined) => {
        const key = keyOf(id, combined.conflict);
        return !unsettled.includes(key) && <Unsaved key={key} combined={combined} forget={() => forgetUnsent(key)} />;
      })}
      {left.map(({ tab, key, value, forget }) => {
        const open = () => {
          keepUnsent(key, value, false);
          forget();
          void navigate(projectPage(id));
        };
        const canOpen = unsettled.includes(key) && !ownKeys.includes(key);
        return <Unsaved key={tab + key} combined={value} forget={forget} open={canOpen ? open : undefined} />;
      })}
    </>
  );
}

function Unsaved({ combined, forget, open }: { combined: CombinedText; forget(): void; open?(): void }) {
  const { path } = combined.conflict;
  const save = () => saveAs(new Blob([combined.text]), fileNameOf(markedPath(path, "combined")));
  const actions = (
    <>
      <Button onClick={() => confirm(`Discard that text of ${path}?`) && forget()}>Discard it</Button>
      {open ? <Button onClick={open}>Open it</Button> : <Button onClick={save}>Download it</Button>}
    </>
  );
  return (
    <Notice tone="quiet" action={actions}>
      A text of {path} that you combined by hand was not saved.
    </Notice>
  );
}
