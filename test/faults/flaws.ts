// What is wrong with a deliverable, judged from its bytes. It need only know the work that the conducts can produce.
import { strFromU8, unzipSync } from "fflate";
import { bytesAt, namesIn } from "./disk.ts";
import { APP, app, DECK, FOLLOW_UP, POST, REPORT } from "./work.ts";

const unless = (holds, flaw) => (holds ? [] : [flaw]);
const within = (count, { min, max }) => count >= min && count <= max;

function postFlaws({ files, number }) {
  const text = files.get(POST.path)?.toString();
  if (!text) return ["there is no post"];
  const words = text.split(/\s+/).filter((word) => /\w/.test(word)).length;
  const citing = text.split("\n").filter((line) => line.includes("](http"));
  const isBorneOut = (line) => line.includes(`${REPORT.path})`) && line.includes(` ${REPORT.figure} `);
  return [
    ...unless(within(words, POST.words), `it has ${words} words`),
    ...unless(text.includes(`## ${POST.heading}\n`) && text.includes(POST.term), "a heading or term is missing"),
    ...unless(text.trimEnd().endsWith(POST.lastWords), "it is cut off"),
    ...unless(!/<think>|rest unchanged/.test(text), "it holds thinking or an elision"),
    ...unless(citing.every(isBorneOut), "it has a false citation"),
    ...unless(number === 1 || text.includes(FOLLOW_UP.adds), "the follow-up was not carried out"),
  ];
}

function deckFlaws({ files }) {
  const bytes = files.get(DECK.path);
  if (bytes?.toString("latin1", 0, 2) !== "PK") return ["there is no deck"];
  const parts = unzipSync(bytes, { filter: ({ name }) => /^ppt\/slides\/[^/]+\.xml$/.test(name) });
  const slides = Object.values(parts).map((part) => strFromU8(part));
  return [
    ...unless(within(slides.length, DECK.slides), `it has ${slides.length} slides`),
    ...unless(slides.join().includes(DECK.term), "a term is missing"),
    ...unless(!/<later>|&(?!#?\w+;)/.test(slides.join()), "text broke into its XML"),
  ];
}

function appFlaws({ files }, { records }) {
  const scripts = namesIn(records).filter((name) => name.endsWith(".js"));
  const wasBuilt = scripts.some((name) => bytesAt(records, name).includes(APP.shows));
  return [
    ...unless(files.get(APP.path)?.toString() === app(), "its source is not the app that works"),
    ...unless(wasBuilt, "no build of it is kept"),
  ];
}

export const FLAWS = { document: postFlaws, deck: deckFlaws, app: appFlaws };
