import { HandoverError } from "../../core/errors.ts";
import { fileNameOf } from "../../core/paths.ts";
import type { Planning } from "../planning.ts";
import { PLANNING } from "./prompts.ts";
import type { EditContract } from "./spec/contract.ts";

export const planning: Planning<EditContract> = {
  planning: PLANNING,
  usersClauses: ["figures"],
  readRequest: ({ edit }, contract) => {
    const name = fileNameOf(edit ?? "");
    // A Mac spells an accent in a name otherwise than it is typed.
    return name && (contract.path ?? name).normalize() === name.normalize() ? { ...contract, path: name } : contract;
  },
  generalise: ({ path, ...contract }) => contract,

  async preflight({ contract: { path }, original }) {
    if (original && path === original) return;
    throw new HandoverError({
      code: "nothing-to-edit",
      problem: original
        ? `The contract is for changes to ${path}, but the file that was given is ${original}.`
        : `The contract is for changes to ${path ?? "a file of yours"}, but no file was given to change.`,
      fix: original ? "Give the contract that file's name as its path, or no path." : "Give the file with --edit.",
      fixOnPage: "Add the file, and choose to have it changed.",
    });
  },
};
