export { sameDeliverable } from "./contract-words.ts";
