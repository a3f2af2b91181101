import type { Definition, Generator } from "../core/library.ts";
import { ancestorsOf } from "../core/plan-graph.ts";
import { compileInputs, placeholdersIn } from "./inputs.ts";

/** The roles and skills that a step may name in one studio. */
export type Vocabulary = { roles: readonly string[]; skills: readonly string[] };

/** Mistakes in an item that loads, which a run would mend or leave blank. They are refused while the author is there. */
export async function flawsOf(definition: Definition, vocabulary?: Vocabulary): Promise<string[]> {
  const unknown = (what: "role" | "skill", names: string[]) =>
    names
      .filter((name) => vocabulary && !vocabulary[`${what}s`].includes(name))
      .map((name) => `There is no ${what} "${name}".`);
  if (definition.kind === "skill") return [];
  if (definition.kind === "agent") return unknown("skill", definition.agent.skills);
  const { generator } = definition;
  await compileInputs(generator);
  const names = generator.steps.flatMap(({ role, skills }) => [
    ...unknown("role", [role]),
    ...unknown("skill", skills),
  ]);
  return [...new Set([...names, ...brokenLinks(generator)])];
}

function brokenLinks({ steps, inputs }: Generator): string[] {
  const keys = steps.map(({ key }) => key);
  const declared = Object.keys(inputs?.properties ?? {});
  return steps.flatMap((step, index) => {
    const earlier = ancestorsOf(steps, step.key);
    const used = placeholdersIn(JSON.stringify(step));
    return [
      ...(keys.indexOf(step.key) < index ? ["has the key of an earlier step"] : []),
      ...(earlier.has(step.key) ? ["depends on itself, in a cycle"] : []),
      ...step.dependsOn.filter((key) => !keys.includes(key)).map((key) => `depends on "${key}", which is no step`),
      ...used.inputs
        .filter((name) => !declared.includes(name))
        .map((name) => `uses the input "${name}", which is not among \`inputs.properties\``),
      ...used.steps
        .filter((key) => !earlier.has(key))
        .map((key) => `uses the output of "${key}" without depending on it`),
    ].map((flaw) => `Step "${step.key}" ${flaw}.`);
  });
}
