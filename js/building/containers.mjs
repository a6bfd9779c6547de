// Give a style sheet a stand-in for container queries, which came with Safari 16 and Chrome 105.
// kit/containers.ts is the other half: where they are missing, it measures the containers.
import postcss from "postcss";

const lacking = () => postcss.atRule({ name: "supports", params: "not (container-type:size)" });

/** The new style sheet, and one selector each for the containers of width and of both width and height. */
export function withStandIn(text) {
  const sheet = postcss.parse(text);
  const containers = { wide: [], tall: [] };
  sheet.walkDecls((declaration) => {
    const { prop, value, parent } = declaration;
    declaration.value = value.replace(
      /(-?[\d.]+)cq([iwh])\b/g,
      (_, amount, side) => `calc(${amount}*var(${side === "h" ? "--cw-cqh,1cqh" : "--cw-cqi,1cqi"}))`,
    );
    if (prop !== "container" && prop !== "container-type") return;
    containers.wide.push(parent.selector);
    if (value.includes("inline-size")) return;
    containers.tall.push(parent.selector);
    declaration.cloneAfter({ prop: "contain", value: "size" });
  });
  // On a phone or a tablet a board fills the window, so the window stands in for it. Other containers are
  // parts of a board, whose queries only leave out detail.
  sheet.walkAtRules("container", (rule) => {
    const [, query] = /^cw-(?:board|stage)\s*(.*)/.exec(rule.params) ?? [];
    if (query) rule.after(lacking().append(rule.clone({ name: "media", params: query })));
  });
  return { text: sheet.toString(), wide: containers.wide.join(), tall: containers.tall.join() };
}
