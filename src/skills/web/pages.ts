import type { SkillContext } from "../../agent/skill.ts";
import { HandoverError, problemOf, rethrowIfHalted } from "../../core/errors.ts";
import type { Source, SourcePart } from "../../core/source.ts";
import { inThread } from "../../formats/in-thread.ts";
import { type Fetched, fetchPublic } from "../../host/fetch.ts";
import { unreadScans } from "../../sources/attachments/scans.ts";
import { isWikipedia, mannersFor } from "./manners.ts";

export type Page = { source: Source; parts: SourcePart[]; notes: string[] };

/** The readers' fixes speak to someone who holds the file, which an agent does not. */
const FIX_IS_SHOWN = ["private-address", "not-a-web-address", "network-fault"];

/** A page that was stored, or why it is no source. Either way the project has a record of it. */
export async function openPage(given: string, context: SkillContext): Promise<Page | { failure: string }> {
  const address = given.trim().replace(/#.*/s, "");
  try {
    return (await storedPage(address, context)) ?? (await fetchPage(address, context));
  } catch (error) {
    rethrowIfHalted(error, context.signal);
    const { code, problem, fix } = problemOf(error);
    await context.sources.fail(address, problem);
    return { failure: FIX_IS_SHOWN.includes(code) ? `${problem} ${fix}` : problem };
  }
}

/** So that every task, and every part of a long page, reads the text that citations are checked against. */
async function storedPage(address: string, { sources }: SkillContext): Promise<Page | undefined> {
  const pages = (await sources.list()).filter(({ kind }) => kind === "page");
  const source = pages.find((page) => page.address === address || page.aliases.includes(address));
  const parts = source && (await sources.parts(source));
  return source && parts ? { source, parts, notes: await sources.notes(source) } : undefined;
}

async function download(address: string, { settings, signal }: SkillContext): Promise<Fetched> {
  const options = { allow: settings.fetchAllow, signal };
  if (!isWikipedia(address)) return fetchPublic(address, options);
  // Its rate by the minute is for the API. Articles only wait their turn.
  const { pacer, userAgent } = mannersFor(address, settings);
  const fetched = await pacer.send(() => fetchPublic(address, { ...options, userAgent }), { signal });
  if (!fetched) throw noSource(address, "is limiting requests (429)");
  return fetched;
}

async function fetchPage(address: string, context: SkillContext): Promise<Page> {
  const { sources, signal } = context;
  const fetched = await download(address, context);
  const { url, mediaType, charset, body } = fetched;
  const refused = whyRefused(fetched);
  if (refused) throw noSource(address, refused);
  const origin = { mediaType, charset, url };
  const { title, parts, ...parsedFile } = await inThread("readFile", [url.replace(/\?.*/, ""), body, origin], signal);
  const hollow = whyHollow(title, parts.map(({ text }) => text).join("\n"));
  if (hollow) throw noSource(address, hollow);
  const aliases = address === url ? [] : [address];
  const notes = [...unreadScans(parsedFile.scans, "scans on the web are not read"), ...parsedFile.notes];
  const source = await sources.add({
    kind: "page",
    address: url,
    aliases,
    title,
    mediaType: parsedFile.mediaType,
    parts,
    notes,
  });
  return { source, parts, notes };
}

function whyRefused({ status, headers, body }: Fetched): string | undefined {
  if (headers["cf-mitigated"] || headers["x-amzn-waf-action"]) return "showed a bot challenge";
  if (status === 401 || status === 403) return `refused access (${status})`;
  if (status === 429) return "is limiting requests (429)";
  if (status === 404 || status === 410) return `does not exist (${status})`;
  if (status >= 300) return `answered with an error (${status})`;
  return body.length === 0 ? "is empty" : undefined;
}

/** Past this length, a page that has such words is more likely an article about them. */
const NOTICE_CHARACTERS = 700;
const LEAST_BYTES = 30;

const NOTICES: [RegExp, string][] = [
  [
    /^just a moment|^attention required|checking (your browser|if the site)|verif(y|ying)( that)? you('| a)re (a )?human|are you a (robot|human)|you('| a)re not a (ro)?bot|unusual traffic from|(complete|solve) the (captcha|security check)|pardon our interruption|press (&|and) hold|人机验证|安全验证|请输入验证码/im,
    "showed a bot challenge",
  ],
  [/^access (is )?denied|^(403 )?forbidden$|you have been blocked|^request (blocked|rejected)/im, "refused access"],
  [
    /(please|need to|must|^) ?(enable|turn on) (javascript|js\b|cookies)|javascript is (required|disabled)/im,
    "shows its text only in a browser",
  ],
  [/(sign in|log in|subscribe) to (continue|keep) ?(reading)?\b/i, "asks for a login or a subscription"],
  [/^(404|error 404|404 not found|page not found)\W*$/im, "does not exist"],
];

/** Why a page that was served is still nothing to cite. */
export function whyHollow(title: string, text: string): string | undefined {
  const notice = text.length < NOTICE_CHARACTERS && NOTICES.find(([words]) => words.test(`${title}\n${text}`));
  if (notice) return notice[1];
  return Buffer.byteLength(text.replace(/[^\p{L}\p{N}]/gu, "")) < LEAST_BYTES ? "has no text to read" : undefined;
}

function noSource(address: string, why: string): HandoverError {
  return new HandoverError({ code: "no-source", kind: "service", problem: `${address} ${why}.`, fix: "Use another." });
}
