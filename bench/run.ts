// Usage: npm run bench [-- NAME…]     Run it on an idle Linux machine.
import { bigTable } from "./scale/big-table.ts";
import * as measures from "./scale/measures.ts";
import { cleanUp } from "./scale/processes.ts";

const script = (name) => async () => {
  await import(`./${name}.ts`);
  return [];
};
const all = {
  ...measures,
  "big-table": bigTable,
  startup: script("startup"),
  prefix: script("prefix"),
  reading: script("reading"),
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(all);

for (const name of chosen) {
  if (!all[name]) throw new Error(`There is no benchmark "${name}". Choose from ${Object.keys(all).join(", ")}.`);
  for (const line of await all[name]().finally(cleanUp)) console.log(line);
}
