import { visit } from "unist-util-visit";
import { badComponent, type Draw } from "../components/component.ts";
import { whatToCut } from "../components/guide.ts";
import { prepare } from "../components/prepare.ts";
import type { HandoverError } from "../errors.ts";
import type { ComponentBlock } from "./component-blocks.ts";
import { contentOf, type WordsOf } from "./component-content.ts";
import { wordsOfNodes } from "./component-words.ts";

/** For a document, which has no place beside a component for the pictures in it. Throws if the block is not valid. */
export async function prepareBlock(block: ComponentBlock, wordsOf: WordsOf = wordsOfNodes): Promise<Draw> {
  visit(block, ({ type }) => {
    if (type === "image" || type === "imageReference")
      throw badComponent(block, "has no place for a picture", "Put it above or below the block.");
  });
  return prepare(contentOf(block, wordsOf));
}

export function tooFull(block: ComponentBlock, misfit: string): HandoverError {
  return badComponent(block, `does not fit the page: ${misfit}`, whatToCut(block.name));
}
