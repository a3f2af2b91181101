import type { Finding } from "../../../core/check.ts";
import { knownError } from "../../../core/errors.ts";
import type { Stray } from "./scope.ts";

const MOST_STRAYS = 50;

/** What a proof finds in the file at `path`. A file that cannot be read is a finding too. */
export async function findingsOf(
  proof: Promise<Stray[]>,
  path: string,
  fixes: Pick<Finding, "fix" | "fixOnPage">,
): Promise<Finding[]> {
  const found = await proof.catch((error): Stray[] => {
    const known = knownError(error);
    if (!known) throw error;
    return [{ where: path, problem: known.problem }];
  });
  return found.slice(0, MOST_STRAYS).map(({ where, problem, slide }) => ({
    at: { path, ...(slide && { slide }) },
    problem: problem.includes(where) ? problem : `${where}: ${problem}`,
    ...fixes,
  }));
}
