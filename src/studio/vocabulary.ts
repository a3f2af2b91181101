import type { AgentProfile } from "../core/library.ts";
import { ROLES } from "../core/plan.ts";
import type { Settings } from "../core/settings.ts";
import type { NamedServer } from "../host/mcp.ts";
import type { Vocabulary } from "../library/flaws.ts";
import { mcpSkillId } from "../skills/mcp.ts";
import { allSkills } from "./skills.ts";

export function serversIn({ mcpServers }: Settings): NamedServer[] {
  return Object.entries(mcpServers).map(([name, server]) => ({ ...server, name }));
}

/** The built-in roles and skills, with the user's agents and MCP servers. */
export function vocabularyOf(agents: AgentProfile[], settings: Settings): Vocabulary {
  return {
    roles: [...new Set([...ROLES, ...agents.flatMap(({ id, role }) => [id, role])])],
    skills: [...allSkills().map(({ id }) => id), ...Object.keys(settings.mcpServers).map(mcpSkillId)],
  };
}
