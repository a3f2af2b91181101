import type { Problem } from "../../core/errors.ts";
import type { Fault } from "../../core/faults.ts";
import type { Upload } from "../../core/requests.ts";

/** A refusal by the studio, or the lack of an answer (status 0). Its `fix` is the one worded for the page. */
export class RequestError extends Error implements Problem {
  readonly code: string;
  readonly problem: string;
  readonly fix: string;
  readonly faults: Fault[];
  readonly status: number;

  constructor({ code, problem, fix, fixOnPage, faults = [] }: Problem, status: number) {
    super(problem);
    this.code = code;
    this.problem = problem;
    this.fix = fixOnPage ?? fix;
    this.faults = faults;
    this.status = status;
  }
}

const UNREACHABLE: Problem = {
  code: "unreachable",
  problem: "The studio did not answer.",
  fix: "Check that Handover is still running, then try again.",
};

export function problemIn(error: Error): Problem {
  if (error instanceof RequestError) return error;
  return { code: "unexpected", problem: error.message, fix: "Reload the page. Your work is saved in the studio." };
}

export async function request(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new RequestError(UNREACHABLE, 0);
  });
  if (response.ok) return response;
  throw new RequestError(await response.json().catch(() => UNREACHABLE), response.status);
}

export async function get<Answer>(url: string): Promise<Answer> {
  return (await request(url)).json();
}

export async function send<Answer>(method: "POST" | "PUT" | "PATCH", url: string, body: object = {}): Promise<Answer> {
  const headers = { "content-type": "application/json" };
  return (await request(url, { method, headers, body: JSON.stringify(body) })).json();
}

export async function upload<Answer = Upload>(url: string, file: File): Promise<Answer> {
  const body = new FormData();
  body.append("file", file);
  return (await request(url, { method: "POST", body })).json();
}
