export function Logo({ size = 28 }: { size?: number }) {
  return (
    <svg viewBox="0 0 32 32" width={size} height={size} role="img" aria-label="Handover">
      <path d="M5 5a3 3 0 0 1 3-3h16a3 3 0 0 1 3 3v25l-3.67-3-3.66 3L16 27l-3.67 3-3.66-3L5 30z" fill="currentColor" />
      <path
        d="m10.5 14.5 4 4 7-8"
        fill="none"
        stroke="var(--paper)"
        strokeWidth="2.6"
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
