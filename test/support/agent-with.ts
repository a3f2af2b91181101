import { sourceSkills } from "../../src/skills/sources.ts";
import { tableSkills } from "../../src/skills/tables.ts";
import { addAttachment } from "../../src/sources/attachments.ts";
import { contextWith } from "./contexts.ts";
import { modelsFor } from "./model-server.ts";

/** A skill's context with these files attached. `use` calls a skill for sources or tables, and gives what the model reads. */
export async function agentWith(files, window = 8000) {
  const base = await contextWith({}, { window });
  const context = { ...base, models: modelsFor(base.settings) };
  const attach = (name, content) => addAttachment({ name, bytes: Buffer.from(content) }, context);
  for (const [name, content] of Object.entries(files)) await attach(name, content);
  const use = async (id, input = {}) => {
    const skill = [...sourceSkills, ...tableSkills].find((known) => known.id === id);
    return (await skill.run(skill.input.parse(input), context)).text;
  };
  return { ...context, attach, use };
}
