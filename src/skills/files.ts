import type { Skill } from "../agent/skill.ts";
import { appendToFile, deleteFile, editFile, writeFile } from "./files/change.ts";
import { listFiles, readFile, searchFiles } from "./files/look.ts";

export const fileSkills: Skill[] = [writeFile, readFile, editFile, listFiles, searchFiles, appendToFile, deleteFile];
