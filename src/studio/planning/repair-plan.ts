import type { Step } from "../../core/plan.ts";
import { ancestorsOf, leavesOf } from "../../core/plan-graph.ts";
import { listOf } from "../../core/words.ts";
import { catchAllContract } from "./implied.ts";
import { polishStep, researchStep, WEB_SKILLS } from "./standard-steps.ts";

const MIN_TASKS = 3;
const MAX_TASKS = 9;

export type PlanRules = {
  roles: readonly string[];
  skills: readonly string[];
  /** A model's first plan is held to 3 to 9 tasks. Research is added to that and to a generator's, and to no other. */
  author: "planner" | "generator" | "follow-up" | "user";
};

type Note = (message: string) => void;
type Repair = (steps: Step[], note: Note, rules: PlanRules) => Step[];

export function freeKey(steps: Step[], wanted: string): string {
  let key = wanted;
  for (let number = 2; steps.some((step) => step.key === key); number++) key = `${wanted}-${number}`;
  return key;
}

const isResearch = ({ role, skills }: Step) =>
  role === "researcher" ||
  skills.some((id) => WEB_SKILLS.includes(id)) ||
  (role === "analyst" && skills.includes("sources.read"));

/** Whoever depended on a key that several steps had now waits for them all. */
const renameDuplicates: Repair = (steps, note) => {
  const renamed: Step[] = [];
  for (const step of steps) {
    const key = renamed.some((earlier) => earlier.key === step.key)
      ? freeKey([...steps, ...renamed], step.key)
      : step.key;
    if (key !== step.key) note(`Two tasks had the key "${step.key}"; “${step.title}” is now "${key}".`);
    renamed.push({ ...step, key });
  }
  const bearers = (key: string) => renamed.filter((_, index) => steps[index]?.key === key).map((step) => step.key);
  return renamed.map((step) => {
    const meant = (key: string) => (bearers(key).length > 1 ? bearers(key).filter((each) => each !== step.key) : [key]);
    return { ...step, dependsOn: [...new Set(step.dependsOn.flatMap(meant))] };
  });
};

const dropUnknownDependencies: Repair = (steps, note) =>
  steps.map((step) => {
    const unknown = step.dependsOn.filter((key) => !steps.some((other) => other.key === key));
    for (const key of unknown)
      note(`“${step.title}” depended on "${key}", which is no task; that dependency is dropped.`);
    return { ...step, dependsOn: step.dependsOn.filter((key) => !unknown.includes(key)) };
  });

/** The order in which steps were listed says what was meant, so a dependency on a later step is the one to go. */
const breakCycles: Repair = (steps, note) => {
  const kept = steps.map((step, index) => ({
    ...step,
    dependsOn: step.dependsOn.filter((key) => steps.slice(0, index).some((earlier) => earlier.key === key)),
  }));
  for (const [index, step] of kept.entries()) {
    for (const key of steps[index]?.dependsOn.filter((each) => !step.dependsOn.includes(each)) ?? []) {
      if (key !== step.key && !ancestorsOf(kept, key).has(step.key)) step.dependsOn.push(key);
      else note(`“${step.title}” depended on "${key}" in a cycle; that dependency is dropped.`);
    }
  }
  return steps.map((step, index) => ({
    ...step,
    dependsOn: step.dependsOn.filter((key) => kept[index]?.dependsOn.includes(key)),
  }));
};

const replaceUnknownRoles: Repair = (steps, note, { roles }) =>
  steps.map((step) => {
    if (roles.includes(step.role)) return step;
    const role = roles.find((known) => step.role.toLowerCase().includes(known)) ?? "lead";
    note(`“${step.title}” asked for the unknown role "${step.role}"; the ${role} takes it.`);
    return { ...step, role };
  });

const dropUnknownSkills: Repair = (steps, note, { skills }) =>
  steps.map((step) => {
    // A planner may name a skill as its tool, or a whole family as "files.*".
    const meant = (name: string) =>
      skills.filter((id) => id === name || id === name.replace("_", ".") || name === id.replace(/\..*/, ".*"));
    const unknown = step.skills.filter((name) => meant(name).length === 0);
    if (unknown.length > 0)
      note(`“${step.title}” asked for skills that do not exist, which are dropped: ${listOf(unknown)}.`);
    return { ...step, skills: [...new Set(step.skills.flatMap(meant))] };
  });

const addResearch: Repair = (steps, note, { author }) => {
  if ((author !== "planner" && author !== "generator") || steps.some(isResearch)) return steps;
  const research = researchStep(freeKey(steps, "research"));
  note("The plan had no research, so a research task now comes first.");
  return [
    research,
    ...steps.map((step) => (step.dependsOn.length > 0 ? step : { ...step, dependsOn: [research.key] })),
  ];
};

/** A leaf's default contract is written out first, since it is about to stop being a leaf. */
const addPolish: Repair = (steps, note, { author }) => {
  const leaves = leavesOf(steps);
  const last = leaves.at(-1);
  if (author !== "planner" || steps.length >= MIN_TASKS || !last) return steps;
  note(`The plan had fewer than ${MIN_TASKS} tasks, so a polish task now comes last.`);
  const owes = (step: Step) => leaves.includes(step) && step !== last && !step.contract && !isResearch(step);
  const promised = steps.map((step): Step => (owes(step) ? { ...step, contract: catchAllContract(step) } : step));
  return [
    ...promised,
    polishStep(
      freeKey(steps, "polish"),
      last,
      leaves.map(({ key }) => key),
    ),
  ];
};

/** Only steps on the way go: never a leaf, a contract or the only research. Their work falls to those who waited for them. */
const cutToSize: Repair = (steps, note, rules) => {
  if ((rules.author !== "planner" && rules.author !== "follow-up") || steps.length <= MAX_TASKS) return steps;
  const leaves = leavesOf(steps);
  const firstResearch = steps.find(isResearch);
  const spare = steps.findLast((step) => !step.contract && !leaves.includes(step) && step !== firstResearch);
  if (!spare) {
    note(`The plan keeps ${steps.length} tasks, because cutting it to ${MAX_TASKS} would drop a deliverable.`);
    return steps;
  }
  note(`The plan had more than ${MAX_TASKS} tasks, so “${spare.title}” is folded into what follows it.`);
  const absorb = (step: Step): Step => ({
    ...step,
    instruction: `First, unless its files exist already: ${spare.instruction}\n\nThen: ${step.instruction}`,
    skills: [...new Set([...step.skills, ...spare.skills])],
    dependsOn: [...new Set(step.dependsOn.flatMap((key) => (key === spare.key ? spare.dependsOn : key)))],
  });
  const rest = steps
    .filter((step) => step !== spare)
    .map((step) => (step.dependsOn.includes(spare.key) ? absorb(step) : step));
  return cutToSize(rest, note, rules);
};

const REPAIRS = [
  renameDuplicates,
  dropUnknownDependencies,
  breakCycles,
  replaceUnknownRoles,
  dropUnknownSkills,
  addResearch,
  addPolish,
  cutToSize,
];

/** Turns any list of steps into a plan that can run, and says what it changed. */
export function repairPlan(steps: Step[], rules: PlanRules): { steps: Step[]; notes: string[] } {
  const notes: string[] = [];
  const repaired = REPAIRS.reduce((current, repair) => repair(current, (message) => notes.push(message), rules), steps);
  return { steps: repaired, notes };
}
