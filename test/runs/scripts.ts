import { calls, says } from "../support/model-server.ts";

/** One sentence of so many words, no two alike: "ship shipb shipc". A word that merely repeats would be padding. */
export const words = (count, word = "ship") =>
  `${Array.from({ length: count }, (_, index) => word + lettersFor(index)).join(" ")}.\n`;
const lettersFor = (number) =>
  number ? lettersFor(Math.floor(number / 26)) + String.fromCharCode(97 + (number % 26)) : "";
export const writes = (path, content, more) => calls("files_write", { path, content }, more);

/** Each task, by its title, and each structured call, by its name, has its own turns. Past them it says it is done. */
export const byTask = (turns) => async (request) => {
  const own = turns[request.name ?? request.task];
  const turn = Array.isArray(own) ? own[request.turn] : own;
  return (typeof turn === "function" ? await turn(request) : turn) ?? says("Done.");
};

export const post = (clauses = {}) => ({ kind: "document", path: "post.md", ...clauses });

/** A turn that is held back until `open` is called. `reached` resolves once it has been asked for. */
export function gate(turn) {
  let open = () => {};
  let arrive = () => {};
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  const reached = new Promise((resolve) => {
    arrive = resolve;
  });
  const held = async () => {
    arrive();
    await opened;
    return turn;
  };
  return Object.assign(held, { open, reached });
}

export const statuses = ({ tasks }) => Object.fromEntries(tasks.map(({ key, status }) => [key, status]));
export const plannedStep = (key, more = {}) => ({
  key,
  title: key,
  instruction: `Do ${key}.`,
  role: "writer",
  tier: "cheap",
  skills: ["files.write"],
  dependsOn: [],
  ...more,
});
