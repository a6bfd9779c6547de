// Whether a screen fits its room and can be read: what is too tall, too small, cut, broken or overprinted.
async (root) => {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const faults = [];
  const box = (element) => element.getBoundingClientRect();
  const apart = (a, b) => a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 2 || b.bottom <= a.top + 2;
  const pane = !document.fullscreenElement && root.closest(".jp-WindowedPanel-outer");
  const scrolls = root.offsetWidth < 480;
  const extra = root.scrollHeight - (pane ? pane.clientHeight : innerHeight);
  if (extra > 1 && !scrolls) faults.push(`${extra}px too tall`);
  if (root.scrollWidth > root.clientWidth + 1) faults.push(`${root.scrollWidth - root.clientWidth}px too wide`);
  for (const column of root.querySelectorAll("[data-beside] :is(.cw-stage, .cw-lesson-aside), .cw-tables"))
    if (column.scrollHeight > column.clientHeight + 8) faults.push(`${column.className} scrolls`);

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const lines = (node, from, to) => {
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width);
  };
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const holder = node.parentElement;
    const drawn = lines(node, 0, node.length);
    if (!node.data.trim() || !drawn.length || holder.closest("svg, .cw-unseen, .cw-small, textarea")) continue;
    const size = Number.parseFloat(getComputedStyle(holder).fontSize);
    if (size < (holder.closest("small, .cw-label, .cw-cu-tracks, .cw-cu-known") ? 9.5 : 10.5)) faults.push(`${size}px: ${node.data}`);
    if (getComputedStyle(holder).textOverflow === "ellipsis" && holder.scrollWidth > holder.clientWidth)
      faults.push(`cut short: ${node.data}`);
    for (const { 0: word, index } of drawn[1] ? node.data.matchAll(/\p{L}+/gu) : []) {
      if (lines(node, index, index + word.length).length > 1) faults.push(`broken anywhere: ${word}`);
    }
    const card = holder.closest(".cw-fit")?.closest(".cw-box, .cw-fits");
    if (!card) continue;
    const { left, right, top, bottom } = box(card);
    if (drawn.some((line) => line.left < left - 1 || line.right > right + 1 || line.top < top - 6 || line.bottom > bottom + 6))
      faults.push(`spills: ${node.data}`);
    const mark = card.matches(".cw-box, .cw-ct-slot") && card.querySelector("small");
    if (mark && !drawn.every((line) => apart(line, box(mark)))) faults.push(`overprints ${mark.textContent}: ${node.data}`);
  }
  return [...new Set(faults)];
};
