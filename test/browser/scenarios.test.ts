import { describe, expect, test } from "vitest";
import { checkScenarios } from "../../src/kinds/app/checks/scenarios/index.ts";
import { runScenarios } from "../../src/kinds/app/checks/scenarios/run-scenario.ts";
import { ScenarioSchema } from "../../src/kinds/app/spec/scenario.ts";
import { installed } from "../support/installed.ts";
import { browserBench, html, judged } from "./support.ts";

const { tools, serve } = browserBench();

const list = ({ saves = true, adds = true } = {}) => `
  <h1>Add</h1><form id="form"><textarea id="field" placeholder="New task…"></textarea><button>➕ ADD TASK</button></form>
  <ul id="items"></ul><p><span>Left:</span><span id="left"></span></p>
  <script>
    let tasks = JSON.parse(localStorage.tasks ?? "[]");
    const draw = () => {
      if (${saves}) localStorage.tasks = JSON.stringify(tasks);
      left.textContent = tasks.length;
      items.innerHTML = tasks.map((task, index) => \`<li><label><input type="checkbox" style="opacity:0;width:0"> \${task}</label>
        <button aria-label="Delete" onclick="if (confirm('Sure?')) { tasks.splice(\${index}, 1); draw() }">🗑</button>\`).join("");
    };
    field.oninput = () => (field.textContent = field.value);
    form.onsubmit = (event) => { event.preventDefault(); if (${adds}) { tasks.push(field.value); field.value = ""; draw() } };
    draw();
  </script>`;
const add = (task) => [{ fill: "new task", with: task }, { click: "Add" }];

const game = (moves) => `<canvas id="c"></canvas><button onclick="running = true">Start</button><script>
    let x = 0, running = false;
    onkeydown = ({ key }) => { if (key === "p") running = false };
    setInterval(() => { if (running && ${moves}) x = (x + 1) % 250; c.width = 300; c.getContext("2d").fillRect(x, 9, 9, 9) }, 30);
  </script>`;

async function launcherOf(body) {
  const { origin } = await serve({ "/": html(body) });
  return async () => ({ origin, close: async () => {} });
}

async function play(body, steps, timeoutMs) {
  const scenario = ScenarioSchema.parse({ name: "Test", steps });
  return (await runScenarios([scenario], await launcherOf(body), tools, timeoutMs))[0].failure;
}

test("an empty list of scenarios fails, and a contract without the clause has no such check", async () => {
  const app = { notRun: "The app did not build." };

  expect(await checkScenarios([], app, tools, judged)).toMatchObject([{ state: "failed", repairable: false }]);
  expect(await checkScenarios("auto", app, tools, judged)).toMatchObject([{ state: "not-run" }]);
  expect(await checkScenarios(undefined, app, tools, judged)).toEqual([]);
});

const WORKING = [
  [
    "a list whose wording differs in case, icons and punctuation",
    list(),
    [
      ...add("Buy clay"),
      ...add("Fire the kiln"),
      { expectValue: "New task", is: "" },
      { reload: true },
      { expectCount: { role: "listitem" }, is: 2 },
      { click: { role: "button", name: "delete", near: "Fire the kiln" } },
      { expectNo: "Fire the kiln" },
      { click: { role: "checkbox", near: "Buy clay" } },
      { expect: { role: "checkbox", name: "Buy clay", checked: true } },
      { expect: { role: "listitem", text: "buy clay" } },
      { expect: "Left 1" },
    ],
  ],
  [
    "a form with a drop-down, radio buttons, a link for a button and an alert",
    `<label>Size * <select id="size"><option>Small<option>Large (2 kg)</select></label>
     <fieldset><legend>Glaze</legend><label><input type="radio" id="ash"> Ash</label></fieldset>
     <label>Potter’s name <input id="who" onkeydown="if (event.key === 'Enter') sum.textContent = '$1,200.00'"></label><output id="sum"></output>
     <a href="#" onclick="alert([who.value, size.value, ash.checked]); document.body.style.background = '#111'">Order</a>`,
    [
      { select: "Size", option: "large" },
      { select: "Glaze", option: "Ash" },
      { fill: { label: "Potter's name" }, with: "Ada" },
      { press: "enter", on: "Potter's name" },
      { expect: "1200" },
      { click: { role: "button", name: "Order" } },
      { expect: "Ada, Large 2 kg, true" },
      { expectChanged: "colours" },
    ],
  ],
  [
    "a button in a dialog that is named like one behind it, and text that appears when scrolled to",
    `<button onclick="ask.showModal()">Order</button>
     <dialog id="ask"><button onclick="ask.close(); late.append('Thank you')">Order now</button></dialog>
     <p id="late" style="margin-top:2000px;opacity:0">·</p>
     <script>new IntersectionObserver(([seen]) => seen.isIntersecting && (late.style.opacity = 1)).observe(late)</script>`,
    [{ click: "Order" }, { click: "Order" }, { expect: "Thank you" }],
  ],
  [
    "a game that moves and pauses",
    game(true),
    [
      { click: "Start" },
      { expectChanged: "canvas" },
      { expectChanged: "canvas" },
      { press: "p" },
      { expectStill: "canvas" },
    ],
  ],
];

const DEAD = [
  ["a button that does nothing", list({ adds: false }), [...add("Buy clay"), { expect: "Buy clay" }], /^Step 3/],
  [
    "data that a reload loses",
    list({ saves: false }),
    [...add("Clay"), { reload: true }, { expect: "Clay" }],
    /^Step 4/,
  ],
  ["a wrong count", list(), [...add("Clay"), { expectCount: { role: "listitem" }, min: 2 }], /has 1 match/],
  ["a frozen game", game(false), [{ click: "Start" }, { expectChanged: "canvas" }], /nothing changed/],
  ["a game that will not pause", game(true), [{ click: "Start" }, { expectStill: "canvas" }], /keeps changing/],
  [
    "text that is there but hidden",
    `<h1>Pots</h1><p style="opacity:0">Saved</p>`,
    [{ expect: "Saved" }],
    /not on the page/,
  ],
  [
    "a crash that removes everything",
    `<button onclick="this.remove()">Go</button>`,
    [{ click: "Go" }, { expectNo: "Go" }],
    /empty/,
  ],
  [
    "an error behind the right words",
    `<button onclick="save()">Save</button>`,
    [{ click: "Save" }, { expect: "Save" }],
    /threw/,
  ],
];

describe.runIf(installed.browser).concurrent("a scenario", () => {
  test.for(WORKING)("passes %s", async ([, body, steps], { expect }) => {
    expect(await play(body, steps)).toBeNull();
  });

  test.for(DEAD)("fails %s", async ([, body, steps, problem], { expect }) => {
    expect((await play(body, steps, 500))?.problem).toMatch(problem);
  });

  test("starts afresh each time, and a failure carries the step, the tree, the console and a picture", async ({
    expect,
  }) => {
    const launch = await launcherOf(`${list()}<button onclick="archive()">Archive</button>`);
    const fresh = [...add("Clay"), { expectCount: { role: "listitem" }, is: 1 }];
    const scenarios = [fresh, fresh, [{ click: "Archive" }, ...fresh], fresh].map((steps, n) => ({
      name: `No. ${n}`,
      steps,
    }));

    const [{ measured, findings }] = await checkScenarios(scenarios, launch, tools, judged);

    expect(measured).toBe("3 of 4 passed");
    expect(findings[0].problem).toBe(
      "“No. 2”: Step 1 (Click “Archive”) failed: the page threw ReferenceError: archive is not defined.",
    );
    expect(findings[0].detail).toMatch(/button "Archive".*Console:\nuncaught: ReferenceError/s);
    expect(await tools.records.exists(findings[0].at.screenshot)).toBe(true);
  });
});

test.runIf(installed.browser).for([
  ["disabled", "<button disabled>Save</button>", "it is disabled"],
  ["covered", '<button>Save</button><div style="position:fixed;inset:0">Game over</div>', /covered by <div.*Game over/],
  ["off the screen", '<button style="position:fixed;top:2000px">Save</button>', "off the screen"],
  ["gone by then", '<button onmouseover="this.remove()">Save</button>', "left the page"],
])("a click on a button that is %s says so", { timeout: 60_000 }, async ([, body, cause]) => {
  expect((await play(`<h1>Notes</h1>${body}`, [{ click: "Save" }, { expect: "Saved" }])).problem).toMatch(cause);
});
