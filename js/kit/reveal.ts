/** For a `<details>` at the foot of what scrolls, which would otherwise open out of sight. */
export function reveal({ currentTarget }: Event): void {
  const box = currentTarget as HTMLDetailsElement;
  // Its contents may be drawn only now.
  if (box.open) requestAnimationFrame(() => box.scrollIntoView({ block: "nearest" }));
}
