async (root) => {
  await Promise.all(root.getAnimations({ subtree: true }).map((animation) => animation.finished.catch(() => {})));
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run(root, { runOnly: tags, resultTypes: ["violations"] });
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
  );
  if (root.scrollWidth > root.clientWidth + 1) faults.push(`${root.scrollWidth - root.clientWidth}px too wide`);
  if (document.fullscreenElement && root.scrollHeight > root.clientHeight + 1) {
    faults.push(`${root.scrollHeight - root.clientHeight}px too tall for full screen`);
  }
  for (const box of root.querySelectorAll("button, .cw-fits")) {
    const spills = box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 3;
    if (box.clientWidth && box.querySelector(".cw-fit") && spills) faults.push(`text spills: ${box.textContent}`);
  }
  for (const word of root.querySelectorAll(".cw-fit")) {
    const box = word.parentElement;
    const hides = getComputedStyle(box).overflowY === "hidden";
    if (hides && box.scrollHeight > box.clientHeight + 3) faults.push(`text is cut off: ${word.textContent}`);
  }
  return faults;
};
