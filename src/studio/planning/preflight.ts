import type { Contract } from "../../core/contract.ts";
import { kindOf } from "../../kinds/index.ts";
import type { RunSettings, StoredRequest } from "../../store/schema.ts";
import { settingsFor } from "../jobs/job.ts";
import { originalOf } from "../original.ts";
import type { Services } from "../services.ts";

/** Refuses work that this machine could never accept. */
export async function preflight(
  services: Services,
  contracts: Contract[],
  options: RunSettings,
  { wordTemplate, brand, edit }: StoredRequest,
): Promise<void> {
  const settings = settingsFor(services.settings(), options);
  const canApprove = options.attended || options.mode === "auto";
  for (const contract of contracts)
    await kindOf(contract).preflight?.({
      contract,
      settings,
      host: services.host(),
      canApprove,
      hasWordTemplate: Boolean(wordTemplate ?? brand?.wordTemplate),
      original: originalOf({ edit })?.name,
    });
}

/** The user's switches reach every contract that they concern, whoever proposed it. */
export function underRequest(contract: Contract, request: StoredRequest): Contract {
  return kindOf(contract).readRequest?.(request, contract) ?? contract;
}
