import { appSpec } from "../kinds/app/spec/index.ts";
import { authoredSpec } from "../kinds/authored/spec/index.ts";
import { deckSpec } from "../kinds/deck/spec/index.ts";
import { documentSpec } from "../kinds/document/spec/index.ts";
import { filesSpec } from "../kinds/files/spec/index.ts";
import { contractRules } from "./contract-rules.ts";
import type { KindSpec } from "./kind-spec.ts";

const specs: KindSpec[] = [documentSpec, deckSpec, appSpec, authoredSpec, filesSpec];

/** @deprecated Import them from kinds/contracts.ts or web/kinds/index.ts. */
export const { contractInWords, sameDeliverable } = contractRules(
  ({ kind }) => specs.find(({ id }) => id === kind) ?? filesSpec,
);
