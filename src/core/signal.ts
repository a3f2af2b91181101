import { z } from "zod";

export const SignalSchema = z.object({
  id: z.string(),
  kind: z.enum(["decision", "approval", "notice"]),
  /** `studio:<projectId>` */
  source: z.string(),
  projectId: z.string(),
  question: z.string(),
  options: z.array(z.string()),
  answer: z.string().nullable(),
  createdAt: z.string(),
  expiresAt: z.string().nullable(),
});
export type Signal = z.infer<typeof SignalSchema>;

export const APPROVAL_OPTIONS = { once: "Allow", always: "Allow for this project", refuse: "Refuse" } as const;

export type ApprovalRequest = {
  /** What "Allow for this project" covers: `command`, `package` or `tool:<server>`. */
  like: string;
  /** Completes "May Handover …?", such as "run `npm test` outside a sandbox". */
  action: string;
  /** Full Auto does not answer this one. */
  inPerson?: boolean;
};
export type Approve = (request: ApprovalRequest) => Promise<boolean>;
