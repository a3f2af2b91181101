import { HandoverError, joinAdvice } from "../../core/errors.ts";
import type { PreflightContext } from "../planning.ts";
import type { AppContract } from "./spec/contract.ts";

export async function preflight({ host, canApprove }: PreflightContext<AppContract>): Promise<void> {
  const [sandbox, browser] = await Promise.all([host.sandbox.probe(), host.browser.probe()]);
  if (!sandbox.available && !canApprove) {
    throw new HandoverError({
      code: "no-sandbox",
      kind: "setup",
      problem: `An app's code would run outside a sandbox, and nobody is here to approve that. ${sandbox.problem}`,
      ...joinAdvice(sandbox, {
        fix: "Or run this in a terminal, or pass --auto to approve every command.",
        fixOnPage: "Or choose Full Auto in Settings, to approve every command.",
      }),
    });
  }
  if (!browser.available) {
    const problem = `An app is accepted only once it has been opened in a browser. ${browser.problem}`;
    throw new HandoverError({ code: "no-browser", kind: "setup", problem, ...joinAdvice(browser) });
  }
}
