// A page holds each step as its changes from the step before. crosswidgets/screens/changes.py has the format.

/** So many steps apart, a step is kept whole, so that a jump has little to work out. */
const KEPT = 50;

/** A changed copy, which shares all that stays the same. */
function changed(old: unknown, change: unknown): unknown {
  if (change === null) return old;
  if (typeof change === "string") return `${old}${change}`;
  if (Array.isArray(change)) {
    if (change.length === 1) return change[0];
    const [start, count, items] = change;
    return (old as unknown[]).slice(0, start).concat(items, (old as unknown[]).slice(start + count));
  }
  const inside = Object.entries(change as object);
  if (Array.isArray(old))
    return Object.assign([...old], Object.fromEntries(inside.map(([at, it]) => [at, changed(old[+at], it)])));
  const entries = new Map(Object.entries(old as object));
  for (const [key, it] of inside) {
    if (Array.isArray(it) && !it.length) entries.delete(key);
    else entries.set(key, changed(entries.get(key), it));
  }
  return Object.fromEntries(entries);
}

/** A function that gives any step whole. */
export function unfolding<Step>(changes: unknown[]): (step: number) => Step {
  const kept = [changed({}, changes[0])];
  return (step) => {
    let at = Math.min(Math.floor(step / KEPT), kept.length - 1) * KEPT;
    let value = kept[at / KEPT];
    while (at < step) {
      value = changed(value, changes[++at]);
      if (at % KEPT === 0) kept[at / KEPT] = value;
    }
    return value as Step;
  };
}
