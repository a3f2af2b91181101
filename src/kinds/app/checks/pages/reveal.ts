// Each function here runs inside the page, so it can use nothing from outside itself.

/** Brings out what only appears when it is scrolled to, then returns to where the page was. */
export async function scrollThrough(): Promise<void> {
  const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const start = scrollY;
  const end = Math.min(document.documentElement.scrollHeight, innerHeight * 12);
  for (let top = innerHeight; top < end; top += innerHeight) {
    scrollTo({ top, behavior: "instant" });
    await frame();
    await frame();
  }
  scrollTo({ top: start, behavior: "instant" });
}

/** Loads lazy images, and ends the animations that bring content in. */
export function finishLoading(): void {
  for (const image of document.querySelectorAll<HTMLImageElement>("img[loading=lazy]")) image.loading = "eager";
  for (const animation of document.getAnimations()) {
    if (animation.playbackRate && Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
  }
}
