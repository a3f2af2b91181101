export { checkPages } from "./check-pages.ts";
export { checkSite } from "./check-site.ts";
