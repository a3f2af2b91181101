import { digestOf, tokensOf } from "./conversation.ts";

const LOOKBACK_BLOCKS = 20;

/** Remembers the prefixes of prompts, so that tokens count as cached only where a prefix really repeats. */
export class PromptCache {
  #kept = new Set();

  /** As OpenAI and Google do it: every prefix is kept, unasked. */
  automatic(request, minimum = 1024) {
    const prefixes = prefixesOf(request).filter(({ tokens }) => tokens >= minimum);
    return this.#use(request, prefixes, prefixes);
  }

  /** As Anthropic does it: a prefix is kept only at a marker, and looked for only a little way back from one. */
  marked(request, minimum = 1024) {
    const all = prefixesOf(request);
    const isMarked = (at) =>
      request.segments[at]?.cache_control || (at === all.length - 1 && request.body.cache_control);
    const marks = all.filter(({ tokens }, at) => isMarked(at) && tokens >= minimum);
    const inReach = all.filter(({ at }) => marks.some((mark) => at <= mark.at && mark.at - at < LOOKBACK_BLOCKS));
    return this.#use(request, inReach, marks);
  }

  /** Notes on the request how much of it was read from the cache. */
  #use(request, lookedFor, toKeep) {
    const read = lookedFor.findLast(({ digest }) => this.#kept.has(digest))?.tokens ?? 0;
    for (const { digest } of toKeep) this.#kept.add(digest);
    request.cachedTokens = read;
    return { read, written: (toKeep.at(-1)?.tokens ?? 0) - read };
  }
}

function prefixesOf({ model, segments }) {
  let digest = model;
  let tokens = 0;
  return segments.map((segment, at) => {
    digest = digestOf([digest, segment]);
    tokens += tokensOf(segment);
    return { at, digest, tokens };
  });
}
