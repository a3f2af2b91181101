import "./home.css";
import { useQuery } from "@tanstack/react-query";
import { lazy } from "react";
import { useSearchParams } from "react-router";
import type { SettingsView } from "../../core/settings-view.ts";
import { generatorsQuery, settingsQuery, signalsQuery } from "../client/queries.ts";
import { SignalCard } from "../signals/signal-card.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Section } from "../ui/section.tsx";
import { Composer } from "./composer.tsx";
import { GeneratorCards } from "./generator-cards.tsx";
import { RecentProjects } from "./recent-projects.tsx";

const FirstRun = lazy(() => import("../welcome/first-run.tsx"));

/** Every open question is shown, but news must not push the projects out of sight. */
const NEWEST_NOTICES = 3;

export function HomePage() {
  const settings = useQuery(settingsQuery);
  const { questions = [], notices = [] } = Object.groupBy(useQuery(signalsQuery()).data ?? [], ({ kind }) =>
    kind === "notice" ? "notices" : "questions",
  );
  const signals = [...questions, ...notices.slice(0, NEWEST_NOTICES)];
  return (
    <Loaded query={settings}>
      {({ inForce }) => (
        <div className="page">
          <title>Handover</title>
          {inForce.ready ? <NewProject inForce={inForce} /> : <FirstRun />}
          {signals.length > 0 && (
            <Section title="Signals" note="Questions and news from your projects">
              {signals.map((signal) => (
                <SignalCard key={signal.id} signal={signal} linked />
              ))}
            </Section>
          )}
          <RecentProjects hideWhenEmpty={!inForce.ready} />
        </div>
      )}
    </Loaded>
  );
}

function NewProject({ inForce }: Pick<SettingsView, "inForce">) {
  const [params, setParams] = useSearchParams();
  const generators = useQuery(generatorsQuery).data ?? [];
  const generator = generators.find(({ id }) => id === params.get("generator"));
  const choose = (id?: string) => setParams(id ? { generator: id } : {}, { replace: true });
  return (
    <div className="new-project">
      <header className="intro">
        <h1 className="display">
          What shall we <em>hand over?</em>
        </h1>
        <p>A document, a slide deck or a web app, checked against your brief before it is called done.</p>
      </header>
      <Composer inForce={inForce} generator={generator} onFreeText={() => choose()} />
      <GeneratorCards generators={generators} chosen={generator} onChoose={choose} />
    </div>
  );
}
