import { expect, test } from "vitest";
import { stepInto, stepsInReadme } from "./run-steps.ts";

test.each([
  ["```sh\nnpm ci\nnpm run dev\n```", ["npm ci", "npm run dev"]],
  ["Run `npm start` and open the page.", ["npm install", "npm start"]],
  ["\ufeff# App\r\n\r\n    $ pnpm dev   # on port 3000\r\n", ["pnpm install", "pnpm dev"]],
  ["npm i && npm run build && PORT=3000 npm start", ["npm i", "npm run build", "PORT=3000 npm start"]],
  ["npm run build\nnpm run dev", ["npm install", "npm run dev"]],
  ["npm test\nnpm install left-pad\nnode server.js", ["npm install", "node server.js"]],
  ["npm start; echo more\nnpm run dev | sh\nnode $(whoami)", null],
  ["A fine app.", null],
])("the README %j gives the steps %j", (readme, steps) => {
  expect(stepsInReadme(readme, { needsInstall: true })).toEqual(steps);
});

test("an app without packages has no install step", () => {
  expect(stepsInReadme("npm install\nnpm start", { needsInstall: false })).toEqual(["npm start"]);
});

test("a folder's name stays a name when it is pasted into a shell", () => {
  expect([".", "apps/shop", "-it's $here"].map(stepInto)).toEqual([[], ["cd apps/shop"], ["cd './-it'\\''s $here'"]]);
});
