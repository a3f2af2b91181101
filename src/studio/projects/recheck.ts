import type { RunOptions } from "../../core/requests.ts";
import type { Services } from "../services.ts";
import { latestWithEdits } from "./latest.ts";
import { checkAgain } from "./next-run.ts";
import { runSettingsOf } from "./open-run.ts";

export async function recheckProject(services: Services, id: string, asked: RunOptions = {}): Promise<void> {
  const latest = await latestWithEdits(services.store, id);
  await checkAgain(services, latest, { options: runSettingsOf(services, asked, latest.run.options) });
}
