import type { Skill } from "../agent/skill.ts";
import { kinds } from "../kinds/index.ts";
import { fileSkills } from "../skills/files.ts";
import { shellSkills } from "../skills/shell.ts";
import { sourceSkills } from "../skills/sources.ts";
import { tableSkills } from "../skills/tables.ts";
import { cannotSkill } from "../skills/task.ts";
import { webSkills } from "../skills/web.ts";

export function allSkills(): Skill[] {
  const general = [...fileSkills, ...webSkills, ...sourceSkills, ...tableSkills, ...shellSkills, cannotSkill];
  return [
    ...new Map([...general, ...kinds.flatMap(({ skills }) => skills)].map((skill) => [skill.id, skill])).values(),
  ];
}

export const SOURCE_SKILL_IDS = sourceSkills.map(({ id }) => id);

/** What any task needs in order to use the user's attachments. */
export function attachmentSkillIds(attachments: string[]): string[] {
  if (attachments.length === 0) return [];
  const hasTables = attachments.some((name) => /\.(xlsx|csv|tsv)$/i.test(name));
  return [...SOURCE_SKILL_IDS, ...(hasTables ? tableSkills.map(({ id }) => id) : [])];
}
