import "./connection-report.css";
import { ChevronRight, TriangleAlert, X } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link } from "react-router";
import type { Connection, ModelProof } from "../../core/connection.ts";
import { addressOf } from "../../core/endpoints.ts";
import type { Problem } from "../../core/errors.ts";
import { PROVIDERS } from "../../core/providers.ts";
import type { Probe } from "../../core/settings-view.ts";
import { listOf } from "../../core/words.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Notice, Words } from "../ui/notice.tsx";
import { LOOKS, type Look, Mark } from "../ui/status.tsx";

const WORKS: Look = { ...LOOKS.done, word: "Works" };
const FAILS: Look = { ...LOOKS.failed, word: "Does not work" };
const UNTRIED: Look = { ...LOOKS.skipped, word: "Not tried" };
const LIMITED: Look = { word: "With limits", icon: TriangleAlert, tone: "warn" };

/** Shown above the first brief, so that what will not work is read before anything is spent on it. */
export default function ConnectionReport({ connection, onDismiss }: { connection: Connection; onDismiss(): void }) {
  const { limits, models, settings } = connection;
  const { provider } = settings.inForce;
  const host = new URL(addressOf(settings.values) ?? location.href).host;
  const name =
    provider && provider !== "compatible" ? PROVIDERS[provider].name : `${settings.inForce.models.standard} at ${host}`;
  const report = useRef<HTMLElement>(null);
  // The form that had the focus is gone.
  useEffect(() => report.current?.focus(), []);
  return (
    <section ref={report} tabIndex={-1} className="card connected" aria-label="Connection">
      <details className="fold" open={limits.length > 0}>
        <summary>
          <Mark look={limits.length > 0 ? LIMITED : WORKS} />
          <span className="grow">
            <strong>Connected to {name}.</strong>{" "}
            <span className="muted">
              {limits.length > 0 ? "Some things will not work." : "Replies, tool calls and pictures work."}
            </span>
          </span>
          <ChevronRight className="chevron" />
        </summary>
        <div className="stack">
          {limits.map((limit) => (
            <div key={limit.problem}>
              <Advice {...limit} />
            </div>
          ))}
          <Proofs models={models} />
          <Link className="hint" to="/?connect">
            Connect another model
          </Link>
        </div>
      </details>
      <IconButton label="Dismiss" icon={X} onClick={onDismiss} />
    </section>
  );
}

export function ConnectionFailed({
  connection,
  onUseOnly,
}: {
  connection: Connection;
  onUseOnly(model: string): void;
}) {
  const { failure, models, settings } = connection;
  if (!failure) return null;
  const working = models.filter(({ toolCall }) => toolCall?.available);
  const standIn = working.find(({ tiers }) => tiers.includes("standard")) ?? working[0];
  return (
    <>
      <Notice tone="bad">
        <Advice {...failure} />
        <p className="muted">Nothing was saved.</p>
      </Notice>
      {models.some(({ reply }) => reply.available) && <Proofs models={models} />}
      {standIn && !settings.locked.model && (
        <Button onClick={() => onUseOnly(standIn.model)}>Use {standIn.model} for every task</Button>
      )}
    </>
  );
}

function Advice({ problem, fix, fixOnPage = fix }: Problem) {
  return (
    <>
      <p>
        <Words text={problem} />
      </p>
      <p className="muted">
        <Words text={fixOnPage} />
      </p>
    </>
  );
}

function Proofs({ models }: { models: ModelProof[] }) {
  return (
    <table className="proofs" aria-label="What each model can do">
      <thead>
        <tr>
          {["Model", "Reply", "Tool call", "Picture"].map((heading) => (
            <th key={heading} scope="col" className="eyebrow">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {models.map((proof) => (
          <tr key={proof.model}>
            <th scope="row">
              <code>{proof.model}</code> <span className="hint">{listOf(proof.tiers)}</span>
              {pictureFault(proof) && <span className="hint">{pictureFault(proof)}</span>}
            </th>
            <Proof probe={proof.reply} />
            <Proof probe={proof.toolCall} />
            <Proof probe={proof.picture} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Why a model saw no picture. Any other fault is told above the table. */
function pictureFault({ tiers, reply, picture }: ModelProof): string | undefined {
  const probe = picture ?? (tiers[0] === "vision" ? reply : undefined);
  return probe && !probe.available ? probe.problem : undefined;
}

function Proof({ probe }: { probe: Probe | null }) {
  if (!probe)
    return (
      <td title={UNTRIED.word}>
        <Mark look={UNTRIED} />
      </td>
    );
  return (
    <td title={probe.available ? probe.detail : probe.problem}>
      <Mark look={probe.available ? WORKS : FAILS} />
    </td>
  );
}
