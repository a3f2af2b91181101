import "./home.css";
import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useEffect } from "react";
import { Link, useSearchParams } from "react-router";
import type { SettingsView } from "../../core/settings-view.ts";
import { generatorsQuery, settingsQuery, signalsQuery } from "../client/queries.ts";
import { SignalCard } from "../signals/signal-card.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Section } from "../ui/section.tsx";
import { useConnectionReport } from "../welcome/use-connection.ts";
import { TO_CHANGE_A_FILE } from "./arrival.ts";
import { Composer } from "./composer.tsx";
import { GeneratorCards } from "./generator-cards.tsx";
import { RecentProjects } from "./recent-projects.tsx";
import { useOrder } from "./use-order.ts";

const ExampleBriefs = lazy(() => import("./example-briefs.tsx"));
const FirstRun = lazy(() => import("../welcome/first-run.tsx"));
const ConnectionReport = lazy(() => import("../welcome/connection-report.tsx"));

/** Every open question is shown, but news must not push the projects out of sight. */
const NEWEST_NOTICES = 3;

export function HomePage() {
  const settings = useQuery(settingsQuery);
  const [params, setParams] = useSearchParams();
  const { questions = [], notices = [] } = Object.groupBy(useQuery(signalsQuery()).data ?? [], ({ kind }) =>
    kind === "notice" ? "notices" : "questions",
  );
  const signals = [...questions, ...notices.slice(0, NEWEST_NOTICES)];
  const leaveFirstRun = () => params.has("connect") && setParams({}, { replace: true });
  return (
    <Loaded query={settings}>
      {(view) => (
        <div className="page">
          <title>Handover</title>
          {view.inForce.ready && !params.has("connect") ? (
            <NewProject inForce={view.inForce} />
          ) : (
            <FirstRun view={view} onConnected={leaveFirstRun} />
          )}
          {signals.length > 0 && (
            <Section title="Signals" note="Questions and news from your projects">
              {signals.map((signal) => (
                <SignalCard key={signal.id} signal={signal} linked />
              ))}
            </Section>
          )}
          <RecentProjects hideWhenEmpty={!view.inForce.ready} />
        </div>
      )}
    </Loaded>
  );
}

function NewProject({ inForce }: Pick<SettingsView, "inForce">) {
  const { connection, dismiss } = useConnectionReport(inForce);
  const generators = useQuery(generatorsQuery).data ?? [];
  const [generatorId, choose] = useGeneratorChoice();
  const isEdit = useOrder().order.edit !== undefined;
  const generator = isEdit ? undefined : generators.find(({ id }) => id === generatorId);
  return (
    <div className="new-project">
      <header className="intro">
        <h1 className="display">
          What shall we <em>hand over?</em>
        </h1>
        <p>
          A document, a deck, a workbook or an app, checked before it is called done. Or{" "}
          <Link to="/" replace state={TO_CHANGE_A_FILE}>
            change a file that you have
          </Link>
          .
        </p>
      </header>
      {connection && <ConnectionReport connection={connection} onDismiss={dismiss} />}
      <Composer inForce={inForce} generator={generator} onFreeText={() => choose()} />
      {isEdit ? (
        <Suspense>
          <ExampleBriefs />
        </Suspense>
      ) : (
        <GeneratorCards generators={generators} chosen={generator} onChoose={choose} />
      )}
    </div>
  );
}

/** The address names the generator, so that it can be linked to. Where it names none, the last choice holds. */
function useGeneratorChoice(): [id: string | undefined, choose: (id?: string) => void] {
  const [params, setParams] = useSearchParams();
  const { order, change } = useOrder();
  const linked = params.get("generator");
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new address is a new choice
  useEffect(() => {
    if (linked) change({ generatorId: linked, edit: undefined });
  }, [linked]);
  const choose = (generatorId?: string) => {
    change({ generatorId });
    setParams(generatorId ? { generator: generatorId } : {}, { replace: true });
  };
  return [linked ?? order.generatorId, choose];
}
