import { APPROVED_PACKAGES } from "../../host/packages.ts";
import type { Kind } from "../kind.ts";
import { accounting } from "./accounting.ts";
import { checkDelivered } from "./checks/check-app.ts";
import { checkTarget } from "./checks/check-target.ts";
import { delivering } from "./delivering.ts";
import { guidanceFor } from "./make/guidance.ts";
import { lookSkill, playSkill } from "./make/look.ts";
import { ownFilesOf } from "./make/own-files.ts";
import { scaffoldSkill } from "./make/scaffold.ts";
import { buildSkill, installSkill, testSkill } from "./make/skills.ts";
import { planning } from "./planning.ts";
import { updateLockfile } from "./prepare.ts";
import { presentApps } from "./present.ts";
import { disputeSkill } from "./review/dispute.ts";
import { designGuidance } from "./review/prompts.ts";
import { reviewScreenshots } from "./review/vision.ts";
import { type AppContract, AppContractSchema } from "./spec/contract.ts";
import { appSpec } from "./spec/index.ts";

const MAKING = [scaffoldSkill, buildSkill, testSkill, installSkill, lookSkill];
const FOR_SCENARIOS = [playSkill, disputeSkill];

export const appKind: Kind<AppContract> = {
  ...appSpec,
  schema: AppContractSchema,
  ...planning,
  skills: [...MAKING, ...FOR_SCENARIOS],
  skillsNeeded: ({ scenarios }) => [
    ...["files.read", "files.write", "files.edit", "files.list", "files.search", "files.delete"],
    ...[...MAKING, ...(scenarios ? FOR_SCENARIOS : [])].map(({ id }) => id),
  ],
  guidanceAhead: (contract, role) => (role === "designer" ? designGuidance(contract) : ""),
  guidance: guidanceFor,
  ownFiles: ({ files, read }, contract) => ownFilesOf(files, read, contract?.entry),
  derive: updateLockfile,
  check: checkDelivered,
  review: reviewScreenshots,
  ...accounting,
  present: presentApps,
  ...delivering,
  evidence: [APPROVED_PACKAGES],
  async notes({ host }) {
    const sandbox = await host.sandbox.probe();
    return sandbox.available
      ? []
      : [`There was no sandbox, so generated code ran only with approval. ${sandbox.problem}`];
  },
  targets: ["an app's folder", "a folder with an index.html", "a URL"],
  checkTarget,
};
