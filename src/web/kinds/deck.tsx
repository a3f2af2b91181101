import { lazy } from "react";
import type { DeckContract } from "../../kinds/deck/spec/contract.ts";
import { deckSpec } from "../../kinds/deck/spec/index.ts";
import { Range } from "../ui/clause-fields.tsx";
import { ContentFields } from "../ui/content-fields.tsx";
import { Switch } from "../ui/fields.tsx";
import type { ClausesProps, PageKind } from "./page-kind.ts";

const viewer = lazy(() => import("../viewers/deck-viewer.tsx"));
const audit = lazy(() => import("../viewers/deck-audit.tsx"));

export default {
  ...deckSpec,
  Clauses,
  viewerFor: ({ kind }) => (kind === "pptx" ? viewer : undefined),
  auditFor: ({ kind }) => (kind === "pptx" ? audit : undefined),
} satisfies PageKind<DeckContract>;

function Clauses({ contract, onChange }: ClausesProps<DeckContract>) {
  return (
    <>
      <Range unit="slides" bounds={contract.slides} onChange={(slides) => onChange({ ...contract, slides })} />
      <ContentFields clauses={contract} onChange={(changed) => onChange({ ...contract, ...changed })} />
      <Switch
        label="A vision model must approve the slides"
        checked={contract.visionReview !== false}
        onChange={(visionReview) => onChange({ ...contract, visionReview })}
      />
    </>
  );
}
