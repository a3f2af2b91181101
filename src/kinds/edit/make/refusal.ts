import { HandoverError } from "../../../core/errors.ts";

export function refusal(problem: string, fix: string): HandoverError {
  return new HandoverError({ code: "edit-refused", problem, fix });
}
