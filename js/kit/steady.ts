import { useMemo } from "preact/hooks";

/**
 * What `draw` returns, drawn again only when `facts` differ as JSON. Each snapshot is a new object, so this is
 * how a large part that a move leaves alone is skipped. `facts` must hold everything that `draw` reads.
 */
export function useSteady<Drawn>(facts: unknown[], draw: () => Drawn): Drawn {
  return useMemo(draw, [JSON.stringify(facts)]);
}
