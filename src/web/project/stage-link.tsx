import { Link, type LinkProps } from "react-router";
import type { View } from "../client/addresses.ts";
import { useView } from "./use-view.ts";

/** Puts something on the stage, and takes the eye and the keyboard there. */
export function StageLink({ view, ...rest }: Omit<LinkProps, "to"> & { view: View }) {
  return <Link to={useView().onStage(view)} onClick={focusStage} {...rest} />;
}

export function focusStage(): void {
  scrollTo(0, 0);
  document.getElementById("stage")?.focus({ preventScroll: true });
}
