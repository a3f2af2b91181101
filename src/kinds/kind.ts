import type { z } from "zod";
import type { CheckResult } from "../core/check.ts";
import type { Contract } from "../core/contract.ts";
import type { KindSpec } from "../core/kind-spec.ts";
import type { CheckContext, CheckTools } from "../evidence/check.ts";
import type { Models } from "../model/models.ts";
import type { StoredFiles } from "../store/stored-files.ts";
import type { Accounting } from "./accounting.ts";
import type { Auditing } from "./auditing.ts";
import type { Choosing } from "./choosing.ts";
import type { Delivering } from "./delivering.ts";
import type { Deriving } from "./deriving.ts";
import type { Making } from "./making.ts";
import type { Planning } from "./planning.ts";
import type { Presenting } from "./presenting.ts";
import type { Starting } from "./starting.ts";

/** A kind of deliverable: how it is planned, made, checked and shown. */
export interface Kind<Of extends Contract = Contract>
  extends KindSpec<Of>,
    Planning<Of>,
    Making<Of>,
    Accounting<Of>,
    Deriving<Of>,
    Choosing<Of>,
    Presenting<Of>,
    Auditing,
    Delivering {
  /** Its contract, as a strict object: an unknown clause is an error. */
  schema: z.ZodType<Of> & z.core.$ZodTypeDiscriminable;
  /** For work that begins with a file of the user's. */
  starting?: Starting<Of>;
  /** Facts. Also run by `verify`, on another machine, with the records that `evidence` names. */
  check(context: CheckContext<Of>): Promise<CheckResult[]>;
  /** Opinions. A required one can block; any other goes back for repair once and changes no status. */
  review?(context: ReviewContext<Of>): Promise<CheckResult[]>;
  /** Opinions on whether the work says what its sources say. They rest on those too, and so stand apart from `review`. */
  reviewClaims?(context: ReviewContext<Of>): Promise<CheckResult[]>;
  /** The file that this contract is about, where the project's other deliverables may cite it. */
  citableFile?(context: StoredFiles & { contract: Of; written: string[] }): Promise<string>;
  /** Records, or folders of them, that `check` needs beyond the sources. They travel with a hand-over. */
  evidence?: string[];
  /** Plain statements about the run that bear on this work, for the page and the receipt. */
  notes?(context: Pick<CheckContext, "sources" | "host" | "files" | "records">): Promise<string[]>;
  /** What `checkTarget` takes, in words. */
  targets?: string[];
  /** `handover check`: the facts about anyone's file, folder or URL. Null when the target is not of this kind. */
  checkTarget?(target: string, context: CheckTools & { contract: Of | undefined }): Promise<CheckResult[] | null>;
}

export type ReviewContext<Of extends Contract = Contract> = CheckContext<Of> & { models: Models; facts: CheckResult[] };
