import { describe, test } from "vitest";
import { RULES } from "../../src/kinds/app/checks/pages/rules.ts";
import { PHONE } from "../../src/kinds/app/checks/pages/view.ts";
import { visit } from "../../src/kinds/app/checks/pages/visit.ts";
import { installed } from "../support/installed.ts";
import { answers, browserBench, html } from "./support.ts";

const { tools, serve } = browserBench();

const TEXT = "<h1>Ridge Pottery</h1><p>Evening classes on the wheel, every Tuesday.</p>";
const HEADER = `<header><b>Ridge Pottery</b> <nav><a href="#a">Classes</a> <a href="#b">Shop</a></nav></header>`;
const PICTURE = answers(200, `<svg xmlns="http://www.w3.org/2000/svg"><circle r="40"/></svg>`, "image/svg+xml");
const shadow = (tag, inside) =>
  `<${tag}></${tag}><script>document.querySelector("${tag}").attachShadow({ mode: "open" }).innerHTML = '${inside}'</script>`;

const GOOD = [
  [
    "content that replaces “Loading…” after three seconds",
    `<main id="m">Loading…</main><script>setTimeout(() => (m.innerHTML = "${TEXT}"), 3000)</script>`,
  ],
  [
    "a slow request with a time-out of its own",
    `<main id="m"></main><script>
      setTimeout(async () => {
        const giveUp = setTimeout(() => { throw new Error("gave up") }, 5000);
        m.innerHTML = await (await fetch("/slow")).text();
        clearTimeout(giveUp);
      }, 900)</script>`,
    { "/slow": (_request, response) => setTimeout(() => response.end(TEXT), 300) },
  ],
  [
    "a sign-in form after an expected 401, with a stream open and no icon",
    `<link rel="icon" href="/icon.png"><label>Email <input></label><script>fetch("/api/me"); new EventSource("/events")</script>`,
    {
      "/api/me": answers(401, "{}", "application/json"),
      "/events": (_request, response) => response.writeHead(200, { "content-type": "text/event-stream" }).write(":\n"),
    },
  ],
  [
    "a to-do list whose real item reads “TODO: …”",
    `<h2>TODO</h2><ul><li><input type="checkbox"> TODO: renew the kiln's insurance</li></ul>`,
  ],
  [
    "an article about filler and error screens",
    `<h1>Failed to compile? Read on</h1><p>We never ship lorem ipsum.</p><pre>// TODO: handle errors</pre>`,
  ],
  [
    "a game that is one square on a canvas",
    `<canvas id="c"></canvas><script>c.getContext("2d").fillRect(9, 9, 30, 30)</script>`,
  ],
  [
    "a page that is one tall header",
    `<header style="height:90vh"><h1>Ridge Pottery</h1><a href="mailto:a@example.com">Write</a></header>`,
  ],
  [
    "a wide table in its own box, a closed drawer and a panel that slides in",
    `${TEXT}<div style="overflow-x:auto"><table style="width:900px"><td>Glazes</table></div>
     <aside style="position:fixed;left:100%;width:300px">Menu</aside>
     <style>@keyframes in { from { translate: 100vw } }</style><p style="animation:in 9s">New term</p>`,
  ],
  [
    "a healthy Next.js page with a caught error and an empty lightbox",
    `${TEXT}${shadow("nextjs-portal", "<button>N</button>")}<img src="/pot.svg"><dialog><img src=""></dialog>
     <script>try { JSON.parse("{") } catch (error) { console.error(error) }</script>`,
    { "/pot.svg": PICTURE },
  ],
  ["a page that sends its visitor on", `<script>location.replace("/home")</script>`, { "/home": html(TEXT) }],
  [
    "a page under a strict content security policy",
    `<meta http-equiv="content-security-policy" content="default-src 'none'">${TEXT}`,
  ],
];

const BAD = [
  ["blank-page", "an endless “Loading…”", `${HEADER}<main><p>Loading your classes…</p></main>`],
  ["blank-page", "only a header and a footer", `${HEADER}<main></main><footer>© Ridge Pottery</footer>`],
  ["blank-page", "white text on white", `<div style="color:#fff">${TEXT}</div>`],
  [
    "blank-page",
    "a gradient and a canvas that was never drawn on",
    `<style>html { height: 100%; background: linear-gradient(45deg, navy, teal) }</style><canvas style="border:2px solid;border-radius:9px"></canvas>`,
  ],
  ["http-error", "a failed data request", `${TEXT}<script>fetch("/api/classes")</script>`],
  [
    "http-error",
    "a stylesheet answered by a single-page fallback",
    `<link rel="stylesheet" href="/site.css">${TEXT}`,
    { "*": html(TEXT) },
  ],
  ["http-error", "a link to a missing download", `${TEXT}<a href="/prices.pdf">Prices</a>`],
  ["broken-image", "an image answered by a single-page fallback", `${TEXT}<img src="/pot.jpg">`, { "*": html(TEXT) }],
  ["broken-image", "a missing background", `<div style="background:url(/clay.png)">${TEXT}</div>`],
  ["broken-image", "a lazy image far down", `${TEXT}<img loading="lazy" src="/far.png" style="margin-top:9000px">`],
  ["overflow", "a long word", `${TEXT}<p>${"stoneware".repeat(12)}</p>`],
  ["error-overlay", "Vite's error screen", shadow("vite-error-overlay", "<pre>Unexpected token</pre>")],
  ["error-overlay", "a router's error screen", "<h2>Unexpected Application Error!</h2><h3>x is undefined</h3>"],
  ["placeholder-text", "filler in a folded answer", `${TEXT}<details>Lorem <i>ipsum</i> dolor sit amet.</details>`],
  ["placeholder-text", "a note to the author", `${TEXT}<p>TODO: opening hours</p>`],
  ["uncaught-error", "an error after six seconds", `${TEXT}<script>setTimeout(() => kiln.fire(), 6000)</script>`],
  ["uncaught-error", "an unhandled rejection", `${TEXT}<script>Promise.reject(new Error("no stock"))</script>`],
];

async function brokenRules(body, routes) {
  const url = `${(await serve({ "/": html(body), ...routes })).origin}/`;
  const seen = await visit({ url }, PHONE, url, tools);
  return RULES.filter((rule) => rule.faults(seen, { url }).length > 0).map(({ id }) => id);
}

describe.runIf(installed.browser).concurrent("page checks", () => {
  test.for(GOOD)("pass %s", async ([, body, routes], { expect }) => {
    expect(await brokenRules(body, routes)).toEqual([]);
  });

  test.for(BAD)("page.%s, and no other, fails %s", async ([rule, , body, routes], { expect }) => {
    expect(await brokenRules(body, routes)).toEqual([`page.${rule}`]);
  });
});
