import type { BrandStyle } from "../../../core/brand.ts";
import { listOf } from "../../../core/words.ts";
export const PLANNING = `app: a web app, game, dashboard, tool, site or landing page: anything that runs in a browser.
Contract: { "kind": "app", "scenarios": "auto" }, on the task that builds it. A project has one app. A new app takes two tasks, after research only if it needs facts that the brief does not give:
1. A designer (tier standard; skills files.read, files.write) writes DESIGN.md, in under 500 words: the app's name; its pages and what is on each; each feature of the brief with its controls; the data and realistic sample content; a palette (page, surface, ink, accent and on-accent, in hex, using any colours that the brief names); sans or serif headings; the layout on a phone. There are no photographs.
2. An engineer (tier strong; skills app.scaffold, files.read, files.write, files.edit, files.list, app.build, app.test, app.look, app.play) builds all of it, with tests. Do not split the building, and add no task for testing or review: Handover builds, tests and plays the app itself.
The engineer's outputKind is "react-app". When data must be shared between people or kept on a server (accounts, bookings, an admin side), it is "fullstack-app": say "use the fullstack starter" in the instruction.
A change to an existing app is one task for the engineer, who is shown its source and gets the app skills unasked: no design task. Say what the user wants in a few sentences, and add no wishes, method or checks of your own.`;

const FEW_REPLIES = `Every reply of yours sends the whole conversation again, so use few: the calls of one reply run in order, and there can be many. Never read back a file that you wrote or were shown.`;

export const GUIDANCE = `You are building a web app that someone will use and deploy as it is.

How to work
${FEW_REPLIES} Three or four replies usually do.
1. Call app_scaffold with the app's name: "fullstack" if the task asks for it or data must be shared or kept on a server, else "react". It keeps files that exist. Its answer describes every file and component, so do not list or read them. Follow DESIGN.md: read it in this same reply unless it is quoted below, and if there is none write a short one (name, pages, features, palette, type).
2. In one reply (two for a large app), write everything, in files of under about 250 lines: the theme; rules and data in plain .ts modules; a file for each page; apps/web/src/App.tsx, which must replace the starter's welcome page; a few tests of the real rules (scoring, totals, filters, validation) and of the main flow, since the starter's smoke test proves nothing; and what the app does in the README, keeping its commands. End that same reply with app_build, app_test, app_play and an app_look at the main page.
3. Mend all that they report in one reply, with files_edit, and end it with the calls that failed.
4. Once they pass, answer in a few sentences. Handover itself then opens every page, on a phone too, and sends back any fault, so look again only at what you have reason to doubt.

What good looks like
- Every feature in the brief works from end to end. No dead button, no link to nowhere, no "coming soon".
- It opens on the thing itself, filled with specific, believable content in the brief's language: a catalogue has a dozen varied items, spread evenly over every filter's range, each with all the details that a real one would have. What the user creates starts empty, with an empty state that says what to do. Never lorem ipsum. Do not invent testimonials, customers or statistics for a real business.
- A site has a menu that names its main pages in the brief's words. Search takes what people would type: words in any order, matched against everything that is shown about an item.
- What the user enters survives a reload. Forms are <form>s that submit on Enter, say what is wrong beside the field, and confirm success in words.
- Colours that the brief names are used exactly. Otherwise choose a palette that suits the subject: one accent, quiet surfaces, text contrast of at least 4.5:1. Give each page one clear heading and one primary action, with generous, even spacing. Use icons, not emoji.
- It fits 390 px without sideways scrolling: grids start at one column (grid gap-4 sm:grid-cols-2 lg:grid-cols-3), rows wrap, and nothing has a fixed width.
- Every control has a visible label or an aria-label, and works by keyboard. A game also has touch controls, shows its score and state as text outside the canvas, and waits for the player to start.
- The app has no network: no CDN, web font, remote image or outside API, unless the user granted the host. Draw pictures and charts as inline SVG or CSS. Where the brief needs an outside service (payment, maps, mail), simulate it and say so in the app and in your answer.

What is checked
Handover runs tsc, Vite and Vitest itself on the final files; scripts in package.json play no part. The starter's welcome page must be gone, at least one test must run, and all must pass.`;

export const CHANGE_GUIDANCE = `You are changing a web app that someone already uses. Make the change that is asked, completely, and keep everything else as it is, stored data included.

${FEW_REPLIES} Two replies usually do.
1. In one reply, make every edit, with files_edit for files that exist. Add or adjust a test of the new behaviour, and correct any line of DESIGN.md or the README that the change makes untrue. End that same reply with app_build, app_test and app_play. If you need files that are not quoted below, first read them all in one reply.
2. Mend what fails in the same way. Once all pass, answer in a few sentences.

Take no screenshot unless a failure leaves you in doubt: Handover looks at every page itself, and sends back any fault. Call app_scaffold only to give the app a back end ("fullstack").`;

const COLOURS = `Colours for classes such as bg-surface and text-muted: page, surface, sunken, line, ink, muted, accent, accent-soft, on-accent, success, warning, danger. Also font-display, rounded-card, rounded-control, shadow-card. h1 to h3 are styled already.`;

const COMPONENTS = `Components, from "./ui" (or "../ui"). Those that wrap an element take its props, and className overrides their look.
- AppShell { name, icon?, links?: { to, label }[], actions?, footer?, fullWidth? }: header, navigation, <main>. A link may be "/#pricing". With fullWidth, centre each section's content with the class "page-width".
- PageHeader { title, actions?, children: a subtitle }: the page's h1.
- Button and ButtonLink { to }: { variant?: primary | secondary | ghost | danger, size?: sm | md | lg }. A form's button needs type="submit".
- Input, Textarea, Select (with <option> children): { label, hideLabel?, hint?, error? }. Checkbox { label }.
- Card; Stat { label, value, hint? }; Table (with thead and tbody); EmptyState { title, icon?, action?, children }.
- Badge and Alert: { tone?: neutral | accent | success | warning | danger }.
- Dialog { open, title, onClose, children }: a modal with a Close button.
- Artwork { seed, children?: an icon }: 3:2 cover art in the accent's shades, in place of a photograph.
- const [value, setValue] = useStored(key, initial): useState kept in localStorage. Call it once for a key, and pass the value down.`;

export const KIT_REMINDER = `The starter's kit is in apps/web/src/ui. It takes all its colours from the variables in theme.css, and derives the other shades from them.
${COLOURS}
${COMPONENTS}`;

export const KIT_GUIDE = `Layout (React 19, strict TypeScript, Vite, Tailwind 4, React Router 7, Vitest)
- apps/web/src/App.tsx: the root component, a default export. Overwrite it. It holds the router:
  <BrowserRouter><AppShell name="…" icon={<Leaf />} links={[{ to: "/", label: "Home" }]}><Routes>…</Routes></AppShell></BrowserRouter>
  Import router parts from "react-router" (not react-router-dom), and icons from "lucide-react" (it has no brand logos).
- apps/web/src/theme.css: overwrite it to set the whole look. Add your own CSS at its end.
  @theme static { --color-page: #faf9f6; --color-surface: #ffffff; --color-ink: #1c1b19; --color-accent: #0f6b5c; --color-on-accent: #ffffff; --font-display: var(--font-sans); --radius-control: 0.625rem; --radius-card: 1rem; }
  :root { color-scheme: light; }
  For serif headings set --font-display: var(--font-serif). For a dark app use dark page and surface, light ink and color-scheme: dark.
- ${COLOURS}
- apps/web/index.html has the <title> and lang. Files in apps/web/public are served at /.

${COMPONENTS}

Tests are *.test.ts(x) beside the source, with @testing-library/react, user-event and jest-dom's matchers. render(<App />) needs no wrapper. Each test starts at / with empty storage, and a canvas draws nothing. App.test.tsx holds a smoke test, which you may overwrite.`;

export const API_GUIDE = `The API (Hono and zod)
- apps/api/src/routes.ts is an example: overwrite it, and routes.test.ts with it. It is mounted at /api:
  import { Hono } from "hono"; import { z } from "zod"; import type { Store, Stored } from "./store.ts";
  const NoteFields = z.object({ text: z.string().trim().min(1, "Write something first") });
  export type Note = Stored<z.infer<typeof NoteFields>>; // adds id and createdAt
  export function createRoutes(store: Store) {
    const notes = store.collection<z.infer<typeof NoteFields>>("notes", [/* rows that a new installation starts with */]);
    return new Hono().get("/notes", (c) => c.json(notes.all())).post("/notes", async (c) => c.json(notes.add(NoteFields.parse(await c.req.json())), 201));
  }
- A collection is synchronous and survives a restart: all(), get(id), add(fields), update(id, changes), remove(id). Keep all state in collections.
- A failed parse answers 400 with its messages. Answer other failures with c.json({ error: "…" }, status).
- For accounts: hash passwords with scryptSync from node:crypto, keep sessions in a collection, and set an httpOnly cookie with hono/cookie. Let /api/me answer 200 with null when nobody is signed in. Check rights in the API.
- Secrets that the user granted are in process.env, on the server only. Name them in .env.example.
- In pages, from "./api.ts": const { data, error, reload } = useApi<Note[]>("/api/notes"); await send("POST", "/api/notes", body), which throws an Error with the server's message. Share types with import type.
- API tests: import { testApi } from "./testing.ts"; const api = testApi(); const { status, body, headers } = await api.send("POST", "/api/notes", body, headers?); api.restart(). In component tests fetch reaches the real API on fresh data, without cookies.`;

export const ADD_API_BY_HAND = ` package.json lacks the API: add hono, @hono/node-server and zod with app_install, end the build script with "&& vite build apps/api", and make the start script "node apps/api/dist/server.mjs".`;

export const STEPS_HINT =
  'Steps to play first, such as [{"fill":"Name","with":"Ada"},{"select":"Size","option":"Large"},{"click":"Save"},{"press":"Enter"},{"wait":500}].';

export function BRAND_GUIDE({ name, colours, fonts, logo }: BrandStyle): string {
  const exact = colours.map((hex, index) => `brand-${index + 1} (${hex})`);
  return [
    `The user's brand, ${JSON.stringify(name)}, sets the look, unless the brief asks for another. app_scaffold writes it into theme.css: do not overwrite that file, but add to its end.`,
    exact.length > 0 &&
      `- Use the accent for text, links and buttons: it is the brand's main colour, dark enough to read. The exact colours are ${listOf(exact)}, for fills and artwork, as in bg-brand-1. Add no other hue.`,
    (fonts.heading || fonts.body) && "- The fonts are set. Name no others.",
    logo && "- AppShell shows the logo, which is at /logo.png, and the favicon is made. Draw no other logo.",
  ]
    .filter(Boolean)
    .join("\n");
}
