import type { ReactNode } from "react";

/** Cover art in shades of the accent colour, for items that have no photograph. The same seed gives the same picture. */
export function Artwork({
  seed,
  className = "",
  children,
}: {
  seed: string;
  className?: string;
  children?: ReactNode;
}) {
  const hash = [...seed].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619) >>> 0, 2166136261);
  const pick = (shift: number, range: number) => (hash >>> shift) % range;
  const shade = (lightness: number, turn: number) =>
    `oklch(from var(--color-accent) ${lightness} c calc(h + ${pick(0, 60) - 30 + turn}))`;
  const hill = (top: number, shift: number) =>
    `M0 ${top + pick(shift, 30)} C90 ${top - pick(shift + 3, 60)} 190 ${top + pick(shift + 6, 70)} 300 ${top - pick(shift + 9, 30)} V200 H0Z`;
  return (
    <div
      aria-hidden="true"
      className={`artwork ${className}`}
      style={{ background: `linear-gradient(160deg, ${shade(0.8, 25)}, ${shade(0.58, 0)})` }}
    >
      <svg aria-hidden="true" viewBox="0 0 300 200" preserveAspectRatio="xMidYMid slice" className="absolute size-full">
        <circle cx={40 + pick(4, 220)} cy={45 + pick(12, 25)} r={22 + pick(16, 18)} fill="white" opacity="0.22" />
        <path d={hill(125, 2)} style={{ fill: shade(0.52, -5) }} opacity="0.6" />
        <path d={hill(160, 11)} style={{ fill: shade(0.4, -12) }} opacity="0.75" />
      </svg>
      <span className="relative drop-shadow-md *:size-12">{children}</span>
    </div>
  );
}
