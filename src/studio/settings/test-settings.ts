import { problemOf } from "../../core/errors.ts";
import type { Settings } from "../../core/settings.ts";
import type { Probe, Programs, SettingsTest, TestResult } from "../../core/settings-view.ts";
import { createHost, type Host } from "../../host/host.ts";
import { missingOfficeParts } from "../../host/office.ts";

const PROGRAM_NAMES: Record<keyof Programs, string> = {
  browser: "Browser",
  sandbox: "Sandbox",
  office: "LibreOffice",
};

export async function probePrograms(host: Host): Promise<Programs> {
  const [browser, sandbox, office] = await Promise.all([
    host.browser.probe(),
    host.sandbox.probe(),
    host.office.probe(),
  ]);
  return { browser, sandbox, office };
}

/** Really uses one part of the set-up, as the Settings page's test buttons and `handover doctor` do. */
export async function testSettings(settings: Settings, subject: SettingsTest["subject"]): Promise<TestResult> {
  const steps = await stepsOf(settings, subject);
  return { passed: steps.every(({ result }) => result.available), steps };
}

async function stepsOf(settings: Settings, subject: SettingsTest["subject"]): Promise<TestResult["steps"]> {
  switch (subject) {
    case "browser":
    case "sandbox":
    case "office":
      return [{ name: PROGRAM_NAMES[subject], result: await tryProgram(settings, subject) }];
    case "search": {
      const { diagnoseSearch } = await import("../../skills/web/diagnose.ts");
      const { name, ...result } = await diagnoseSearch(settings);
      return [{ name, result }];
    }
    default: {
      const { diagnoseModel } = await import("../../model/diagnose.ts");
      return (await diagnoseModel(settings, subject)).map(({ name, ...result }) => ({ name, result }));
    }
  }
}

async function tryProgram(settings: Settings, program: keyof Programs): Promise<Probe> {
  const host = createHost(settings);
  try {
    const found = await host[program].probe();
    // Finding a browser does not show that it starts.
    if (program === "browser" && found.available) await host.browser.withPage({ origins: [] }, (page) => page.title());
    const lacking = program === "office" && found.available && (await missingOfficeParts(found.detail));
    return lacking ? { available: false, ...lacking } : found;
  } catch (error) {
    const { problem, fix, fixOnPage } = problemOf(error);
    return { available: false, problem, fix, fixOnPage };
  } finally {
    await host.close();
  }
}
