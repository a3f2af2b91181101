// https://platform.claude.com/docs/en/build-with-claude/preserved-thinking
import { digestOf } from "../conversation.ts";
import { demand } from "../refusal.ts";

/** `prefix` is all that came before, without thinking. `previous` is the signature of the last valid block in it. */
export function signThinking(issued, { thinking, prefix, previous }) {
  const signature = digestOf(["thinking", issued.size, prefix]);
  issued.set(signature, { thinking, prefix: digestOf(prefix), previous });
  return signature;
}

/**
 * The signatures of the blocks that are still valid. Blocks may be left out from the start or from the end, but not
 * from between others, and nothing else before a block may have changed.
 */
export function validThinking(issued, blocks, { dropsStale = false } = {}) {
  const valid = [];
  for (const { at, thinking, signature, prefix } of blocks) {
    const signed = issued.get(signature);
    const invalid = `${at}: Invalid \`signature\` in \`thinking\` block`;
    demand(signed?.thinking === thinking, invalid);
    const isBound = signed.prefix === digestOf(prefix) && (!valid.length || signed.previous === valid.at(-1));
    demand(
      isBound || dropsStale,
      `${invalid}. The block is bound to a different conversation. Remove the block, or set \`thinking.block_binding.prefix_mismatch_behavior\` to "drop_block".`,
    );
    if (isBound) valid.push(signature);
  }
  return valid;
}
