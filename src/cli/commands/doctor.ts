import { problemOf } from "../../core/errors.ts";
import { missingModel } from "../../core/missing-model.ts";
import { TIERS, type Tier } from "../../core/plan.ts";
import type { Settings } from "../../core/settings.ts";
import type { SettingsTest } from "../../core/settings-view.ts";
import { installedFonts } from "../../formats/pptx/fonts.ts";
import { type LiveUsage, probeLive } from "../../model/diagnosis/live.ts";
import { modelsInUse } from "../../model/diagnosis/trial.ts";
import { loadSettings } from "../../studio/settings/load-settings.ts";
import { probeFonts } from "../../studio/settings/probe-fonts.ts";
import { testSettings } from "../../studio/settings/test-settings.ts";
import { EXIT } from "../exit-status.ts";
import { withStudio } from "../run-project.ts";
import type { Terminal } from "../terminal.ts";
import { costOf, usageLines } from "../views/live-usage.ts";
import { type NamedProbe, probeLines } from "../views/probes.ts";
import { bold, MARK } from "../views/style.ts";

export default async function doctor(terminal: Terminal, { live = false }: { live?: boolean }) {
  const settings = loadSettings();
  const checks: NamedProbe[] = [];
  const found = (probes: NamedProbe[]) => {
    terminal.say(probes, probeLines);
    checks.push(...probes);
  };
  const test = async (subject: SettingsTest["subject"], required: boolean, prefix = "") => {
    const { steps } = await testSettings(settings, subject);
    found(steps.map(({ name, result }) => ({ name: prefix + name, required, ...result })));
  };

  found([
    { name: "Node", required: true, available: true, detail: process.versions.node },
    await probeStore(terminal, settings),
  ]);
  const usage: LiveUsage[] = [];
  const probed = live && !missingModel(settings) ? modelsInUse(settings) : [];
  for (const inUse of probed) {
    const report = await probeLive(settings, inUse);
    found(report.checks.map((check) => ({ ...check, name: `${inUse.model}: ${check.name}` })));
    usage.push(report.usage);
  }
  const tiers = tiersToTest(settings);
  for (const tier of tiers) {
    if (probed.some((inUse) => inUse.tiers.includes(tier))) continue;
    await test(tier, tier !== "vision", tiers.length > 1 ? `${tier}: ` : "");
  }
  for (const subject of ["search", "browser", "sandbox", "office"] as const) await test(subject, false);
  found([{ name: "Fonts", required: false, ...probeFonts(await installedFonts()) }]);

  const ready = checks.every(({ available, required }) => available || !required);
  terminal.result({ ready, checks, ...(live && { usage, cost: costOf(usage) }) }, (result) => [
    ...usageLines(result.usage ?? []),
    "",
    bold(ready ? `${MARK.good} Ready to run` : `${MARK.bad} Not ready to run`),
  ]);
  return ready ? EXIT.done : EXIT.usage;
}

/** One tier for each model, since every test is a paid call. */
function tiersToTest({ models }: Settings): (Tier | "vision")[] {
  const distinct = TIERS.filter((tier) => TIERS.find((first) => models[first] === models[tier]) === tier);
  return models.vision ? [...distinct, "vision"] : distinct;
}

async function probeStore(terminal: Terminal, { home, databaseUrl }: Settings): Promise<NamedProbe> {
  const about = { name: "Data", required: true };
  try {
    await withStudio(terminal, ({ projects }) => projects.list({ limit: 1 }));
    return { ...about, available: true, detail: `${home}, on ${databaseUrl ? "PostgreSQL" : "SQLite"}` };
  } catch (error) {
    const fix = "Check that HANDOVER_HOME is a folder that you may write to, and HANDOVER_DATABASE_URL if it is set.";
    return { ...about, available: false, problem: problemOf(error).problem, fix };
  }
}
