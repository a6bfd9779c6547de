// In a browser without container units, measure each container and hand its size to its children.
// building/containers.mjs makes the style sheet read these sizes, and says which elements are containers.
declare const CONTAINERS: { wide: string; tall: string };

export function measureContainers(root: HTMLElement, signal: AbortSignal): void {
  if (CSS.supports("container-type", "size")) return;
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const tall = CONTAINERS.tall && target.matches(CONTAINERS.tall);
      for (const { style } of target.children as HTMLCollectionOf<HTMLElement>) {
        style.setProperty("--cw-cqi", `${contentRect.width / 100}px`);
        if (tall) style.setProperty("--cw-cqh", `${contentRect.height / 100}px`);
      }
    }
  });
  const measure = () => {
    sizes.disconnect();
    for (const container of [root, ...root.querySelectorAll(CONTAINERS.wide)]) sizes.observe(container);
  };
  const changes = new MutationObserver(measure);
  changes.observe(root, { childList: true, subtree: true });
  measure();
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    changes.disconnect();
  });
}
