import { Play } from "lucide-react";
import type { ReactNode } from "react";
import type { Preview } from "../../core/preview.ts";
import { Button } from "../ui/button.tsx";
import { Log } from "../ui/log.tsx";
import { Notice } from "../ui/notice.tsx";
import { Scroller } from "../ui/scroller.tsx";

type Props = { preview: Preview; busy: boolean; onStart(allow: boolean): void; children?: ReactNode };

/** What stands in a preview's place when its server has crashed, or may not start. */
export function PreviewDown({ preview: { needsApproval, problem, log }, busy, onStart, children }: Props) {
  return (
    <Scroller label="Why the app is not running">
      <div className="statement">
        <h2 className="heading">{needsApproval ? "There is no sandbox on this machine" : "The app is not running"}</h2>
        <Notice tone={needsApproval ? "warn" : "bad"}>
          {needsApproval
            ? "A model wrote this app's server. It would run with all your rights, and could read your files and keys."
            : problem}
        </Notice>
        {log.trim() && <Log>{log.trim().split("\n").slice(-30).join("\n")}</Log>}
        <div className="row wrap">
          <Button icon={Play} busy={busy} onClick={() => onStart(needsApproval)}>
            {needsApproval ? "Run it without a sandbox" : "Start it again"}
          </Button>
          {children}
        </div>
      </div>
    </Scroller>
  );
}
