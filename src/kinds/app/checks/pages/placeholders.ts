import type { TextBlock } from "./read-content.ts";

const FILLER =
  /\b(lorem ipsum,? dolor|ipsum dolor sit|dolor sit amet|consectetur,? adipi|eiusmod tempor|ut enim ad minim|duis aute irure|excepteur sint occaecat|lorem ipsum is simply dummy)|^\W*lorem ipsum\W*$/i;
const GOES_HERE = /^\W*(\w+ ){0,3}(text|content|copy|description|headline|title|tagline) goes here\W*$/i;
const NOTE = /(?<![\p{L}"“'‘])(TODO|FIXME)(\s*\(\w+\))?\s*[:：]\s*\p{L}|\[(TODO|FIXME)\b|^TODO\s+[-–—]\s+\p{L}/u;
const ABOUT_THE_PAGE =
  /\b(todo|fixme)\s*[:：].*\b(goes here|(text|copy|content|description|image|details) here|placeholder|real (text|copy|content)|this (page|section|text))\b/i;

/** Whether text stands in for content. A page may speak of lorem ipsum, and a to-do list may hold "TODO: buy milk". */
export function isPlaceholder({ text, tag, inItem }: TextBlock, language: string): boolean {
  if (FILLER.test(text) || GOES_HERE.test(text) || ABOUT_THE_PAGE.test(text)) return true;
  // "Todo" is Spanish and Portuguese for "everything".
  if (inItem || /^(es|pt|gl)\b/i.test(language)) return false;
  return NOTE.test(text) || (tag === "p" && /^(TODO|FIXME)\W*$/.test(text));
}

const SERVICES = [
  "baconmockup.com",
  "dummyimage.com",
  "dummyjson.com/image",
  "fakeimg.pl",
  "fpoimg.com",
  "imageplaceholder.net",
  "loremflickr.com",
  "lorempixel.com",
  "picsum.photos",
  "placebear.com",
  "placebeard.it",
  "placecage.com",
  "placecats.com",
  "placedog.net",
  "placeimg.com",
  "placekitten.com",
  "pravatar.cc",
  "randomuser.me/api/portraits",
  "source.unsplash.com",
  "unsplash.it",
];

export function isStandIn(address: string): boolean {
  if (!/^https?:/.test(address) || !URL.canParse(address)) return false;
  const { hostname, pathname } = new URL(address);
  if (/(^|\.)placehold(er)?\.[a-z]+$/.test(hostname)) return true;
  return SERVICES.some((service) => {
    const [host, ...folder] = service.split("/");
    return `.${hostname}`.endsWith(`.${host}`) && pathname.startsWith(`/${folder.join("/")}`);
  });
}
