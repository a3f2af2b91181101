import "./edit.css";
import { ChevronDown, ChevronUp } from "lucide-react";
import { type KeyboardEvent, useMemo, useState } from "react";
import { groupedByAsk } from "../../../core/change-words.ts";
import type { ChangeSet, ListedChange } from "../../../core/choice.ts";
import { isLive } from "../../../core/status.ts";
import { formatNumber, truncate } from "../../../core/words.ts";
import type { BeforeAndAfter } from "../../../kinds/edit/spec/before-and-after.ts";
import { PassageDialog } from "../../citations/passage-dialog.tsx";
import { useSourceNames } from "../../citations/use-source-names.ts";
import { useIsNewest } from "../../client/use-is-newest.ts";
import { IconButton } from "../../ui/button.tsx";
import { Empty } from "../../ui/empty.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { useFileView } from "../use-file.ts";
import type { ViewerProps } from "../viewer-props.ts";
import { Canvas } from "./canvas.tsx";
import { ChangeList } from "./change-list.tsx";
import { ChoiceBar } from "./choice-bar.tsx";
import { RedlineView } from "./redline-view.tsx";
import { ReviewContext, SIDES, type Side } from "./review-context.ts";
import { SheetsView } from "./sheets-view.tsx";
import { SlidesView } from "./slides-view.tsx";
import { useChoice, type Verb } from "./use-choice.ts";
import { usePlace } from "./use-place.ts";

const STEPS: Record<string, number> = { j: 1, k: -1 };
/** Over the file itself these keys scroll. */
const LIST_STEPS: Record<string, number> = { arrowdown: 1, arrowup: -1, home: -Infinity, end: Infinity };
const VERBS: Record<string, Verb> = { d: "drop", t: "take" };

/** A user's own file before and after, beside its changes. */
export default function EditViewer(props: ViewerProps) {
  return <Loaded query={useFileView<ChangeSet>(props, "/changes")}>{(set) => <Review {...props} set={set} />}</Loaded>;
}

function Review({ set, ...file }: ViewerProps & { set: ChangeSet }) {
  const { project, output } = file;
  const { changes } = set;
  const view = useFileView<BeforeAndAfter>(file, "/before-and-after");
  const isNewest = useIsNewest(project);
  const choice = useChoice(project.id, set, isNewest);
  const place = usePlace(output.path, project.checks);
  const names = useSourceNames(project.id);
  const [cited, setCited] = useState<ListedChange>();
  const { dropped } = choice;
  const { side } = place;
  const groups = useMemo(() => groupedByAsk(changes, project.asks), [changes, project.asks]);
  const byId = useMemo(() => new Map(changes.map((change) => [change.id, change])), [changes]);
  const review = useMemo(() => ({ side, byId, dropped }), [side, byId, dropped]);
  const order = groups.flatMap((group) => group.changes.map(({ id }) => id));
  const current = byId.get(place.current ?? "")?.id;

  function step(by: number): void {
    const at = order.indexOf(place.currentNow() ?? "");
    place.show(order[Math.max(0, Math.min(order.length - 1, at + by))]);
  }

  function apply(): void {
    if (!choice.isPending || isLive(project.status)) return;
    // Once the address names the file, it stays on the stage while it is checked.
    place.show(current);
    choice.apply();
  }

  function press(event: KeyboardEvent): void {
    const [key, target] = [event.key.toLowerCase(), event.target as Element];
    const row = target.closest<HTMLElement>(".change [data-id]")?.dataset.id;
    const chosen = byId.get(place.currentNow() ?? row ?? "");
    const by = STEPS[key] ?? (row ? LIST_STEPS[key] : undefined);
    const verb = isNewest ? VERBS[key] : undefined;
    if (event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      if (key !== "enter") return;
      apply();
    } else if (by) step(by);
    else if (verb && chosen) {
      const meant = event.shiftKey ? changes.filter(({ ask }) => ask === chosen.ask) : [chosen];
      choice.choose(
        verb,
        meant.map(({ id }) => id),
      );
    } else return;
    event.preventDefault();
  }

  return (
    <ReviewContext value={review}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls within */}
      <div className="edit-review" onKeyDown={press}>
        <div className="viewer-bar">
          <fieldset className="sides" aria-label="Show">
            {(Object.keys(SIDES) as Side[]).map((each) => (
              <button key={each} type="button" aria-pressed={each === side} onClick={() => place.showSide(each)}>
                {SIDES[each]}
              </button>
            ))}
          </fieldset>
          <span className="measure clip grow" aria-live="polite">
            {current && `${formatNumber(order.indexOf(current) + 1)} of `}
            {formatNumber(order.length)}
            <span className="wide-only">
              {order.length === 1 ? " change" : " changes"}
              {dropped.size > 0 && `, ${formatNumber(dropped.size)} dropped`}
            </span>
          </span>
          <IconButton label="Previous change" icon={ChevronUp} disabled={order.length === 0} onClick={() => step(-1)} />
          <IconButton label="Next change" icon={ChevronDown} disabled={order.length === 0} onClick={() => step(1)} />
        </div>
        <Canvas label={output.name} current={current} drawn={[view.data, review]} onShow={place.show}>
          <Loaded query={view}>{(shown) => <Format shown={shown} projectId={project.id} />}</Loaded>
        </Canvas>
        <div className="change-panel">
          {changes.length === 0 ? (
            <Empty title={isLive(project.status) ? "No changes yet" : "Nothing was changed"}>
              The file is as you gave it.
            </Empty>
          ) : (
            <ChangeList
              groups={groups}
              current={current}
              dropped={dropped}
              labelled={output.kind === "xlsx"}
              names={names}
              onShow={place.show}
              onCite={(id) => setCited(byId.get(id))}
              onChoose={isNewest ? choice.choose : undefined}
            />
          )}
          {isNewest && changes.length > 0 && (
            <ChoiceBar choice={choice} isLive={isLive(project.status)} onApply={apply} />
          )}
        </div>
      </div>
      {cited && (
        <PassageDialog
          place={project}
          names={names}
          citation={citationOf(cited, output.kind === "xlsx")}
          onClose={() => setCited(undefined)}
        />
      )}
    </ReviewContext>
  );
}

function citationOf({ sources = [], lead = "", after, tail = "" }: ListedChange, labelled: boolean) {
  const claim = labelled ? [lead, tail, after].filter(Boolean).join(" · ") : lead + after + tail;
  return { addresses: sources.map(({ address }) => address), claim: truncate(claim, 600) };
}

function Format({ shown, projectId }: { shown: BeforeAndAfter; projectId: string }) {
  if (shown.format === "word") return <RedlineView redline={shown} />;
  return shown.format === "slides" ? <SlidesView deck={shown} projectId={projectId} /> : <SheetsView book={shown} />;
}
