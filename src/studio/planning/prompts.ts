import { ROLES } from "../../core/plan.ts";

/** `asks` is empty for a model that is not to draw them. */
type Catalogue = { skills: string; kinds: string; agents: string; asks: string };

const usersAgents = (agents: string) =>
  agents && `\n\n## The user's agents\nWhere one suits a step, give its id as the step's role.\n${agents}`;

const STEP_FORMAT = `Each step has:
- key: short and unique. title: what the user sees.
- instruction: what to do and which file to write. The agent also sees the brief and earlier tasks' files, but no other instruction.
- role: one of ${ROLES.join(", ")}.
- tier: "cheap" for research and writing, "standard" for code and reasoning, "strong" only for what is really hard.
- skills: the ids that it needs. Those that its contract takes are added.
- dependsOn: keys of the steps that must end first. Steps that do not depend on each other run side by side, and must write different files.
- outputKind and contract: on each step that writes or edits a deliverable.`;

export const PLANNER_SYSTEM = ({
  skills,
  kinds,
  agents,
  asks,
}: Catalogue) => `You plan work for a small team of agents. From a user's brief, give a short title, in the brief's language, and the steps: those that each deliverable below usually takes, and at most 9. Fewer is better: add a step only where it improves the result.

Where the work needs facts that the brief does not give, research comes first, with notes under research/. Make what the brief asks for and nothing more. Each deliverable gets a contract, which code checks on the real files: put in it only what the brief asks for or its kind below advises, because work that misses any clause is rejected.

${STEP_FORMAT}

## Deliverables
${kinds}

## Skills
${skills}${usersAgents(agents)}${asks && `\n\n${asks}`}`;

export const FOLLOW_UP_SYSTEM = ({
  skills,
  kinds,
  agents,
  asks,
}: Catalogue) => `A user has seen finished work and asks for a change. Plan only the work that is needed: usually one step for each deliverable that must change, editing the files in place. Stored research is reused, so plan research only for facts that it lacks.

${STEP_FORMAT}
- revises: the id of the deliverable that the step changes. Its contract carries over. Give "contract" only with the clauses that the follow-up itself changes (null removes one), or in full for a new deliverable.

## Contracts
${kinds}

## Skills
${skills}${usersAgents(agents)}${asks && `\n\n${asks}`}`;

export const REVISE_INSTRUCTION = (followUp: string) =>
  `Change the existing work as the user asks, and keep everything else as it is: ${followUp}`;

export const HAND_EDITS_NOTE = (paths: string) =>
  `The user has edited these files by hand, and those edits must stay: ${paths}.`;

export const PLANNED_FOR_ANOTHER_BRIEF =
  "This step was first planned for another brief. Keep its method, and take the subject and every detail from this one: {{brief}}";

export const ABOUT_ORIGINAL = (name: string) => `## The user's file
The brief asks for changes to the user's own file, ${name}. Code proves that nothing else in it changes, and tracks the changes in a Word file, so give no ask for either. Each change will be listed under one of your asks. Give no clauses, and no ask for the language. Also answer:
- wholeFile: true if the work cannot be done or judged without reading all of the file, as with "review it", "proofread it" or "bring it up to date". False if the brief names the places or the words to change.
- wantsMore: true only if the brief also wants a separate file made, such as a cover note or a deck. Comments in the file are not that.`;
