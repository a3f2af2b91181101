import type { CheckResult } from "../../../core/check.ts";
import { problemOf } from "../../../core/errors.ts";
import { type GeneratorParser, KIND_NAMES } from "../../../core/library.ts";
import { type CheckContext, defineCheck, hashesOf, runChecks } from "../../../evidence/check.ts";
import { soundDefinition } from "../../../library/definition.ts";
import { digestOf, type ItemFiles } from "../../../library/item-files.ts";
import { type Creation, copyInProject, creationsIn, placeOf, rootOf } from "../creations.ts";
import type { AuthoredContract } from "../spec/contract.ts";

type Made = Creation & { files: ItemFiles; unchanged: boolean };
type Subject = { contract: AuthoredContract; made: Made[]; generators: GeneratorParser };

const wanted = ({ what, id }: AuthoredContract) => `${what ? KIND_NAMES[what] : "library item"}${id ? ` "${id}"` : ""}`;
const toolFor = (kind: string | undefined) => (kind ? `library_create_${kind}` : "one of the library_create tools");

// An agent can write a believable file or say that it has, so the skill's record decides.
const created = defineCheck<Subject>({
  id: "authored.created",
  claim: ({ contract }) => `The ${wanted(contract)} was saved to the library, as it stands here`,
  inspect({ contract, made }) {
    if (made.length === 0) {
      const fix = `Create it with ${toolFor(contract.what)}. A reply, or a file written another way, does not count.`;
      return [{ problem: `No ${wanted(contract)} was created.`, fix }];
    }
    const findings = made
      .filter(({ unchanged }) => !unchanged)
      .map((item) => ({
        at: { path: placeOf(item) },
        problem: `${placeOf(item)} was changed after it was saved to the library.`,
        fix: `Save the new version with ${toolFor(item.kind)}.`,
      }));
    const names = made.map(({ kind, id }) => (kind === "skill" ? `${id}, inert until you approve it` : id));
    return { findings, measured: names.join("; ") };
  },
});

const loads = defineCheck<Subject>({
  id: "authored.loads",
  claim: ({ contract }) => `The ${wanted(contract)} loads`,
  applies: ({ made }) => made.length > 0,
  async inspect({ made, generators }) {
    const findings = made.map((item) =>
      soundDefinition(item.kind, item.files, generators).then(
        () => [],
        (error) => [{ at: { path: placeOf(item) }, problem: problemOf(error).problem, fix: problemOf(error).fix }],
      ),
    );
    return (await Promise.all(findings)).flat();
  },
});

export async function checkAuthored(
  context: CheckContext<AuthoredContract>,
  generators: GeneratorParser,
): Promise<CheckResult[]> {
  const { contract } = context;
  const made = await madeFor(context);
  const paths = made.flatMap((item) => [...item.files.keys()].map((path) => `${rootOf(item)}/${path}`));
  const named = contract.what && contract.id ? { kind: contract.what, id: contract.id } : made[0];
  const target = named ? placeOf(named) : "library";
  return runChecks([created, loads], { contract, made, generators }, { target, files: hashesOf(context.files, paths) });
}

/** The recorded items that the contract could mean, as the project holds them now. */
async function madeFor({ contract, records, workspace }: CheckContext<AuthoredContract>): Promise<Made[]> {
  const creations = (await creationsIn(records)).filter(
    ({ kind, id }) => kind === (contract.what ?? kind) && id === (contract.id ?? id),
  );
  const made: Made[] = [];
  for (const item of new Map(creations.map((each) => [placeOf(each), each])).values()) {
    const files = await copyInProject(item, workspace);
    const unchanged = creations.some(({ id, digest }) => id === item.id && digest === digestOf(files));
    if (files.size > 0) made.push({ ...item, files, unchanged });
  }
  return made.sort((one, other) => one.id.localeCompare(other.id));
}
