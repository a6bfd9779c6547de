// Find what a bundle uses and the oldest browsers lack, by MDN's tables.
// esbuild rewrites new syntax, and tsconfig.json's "lib" keeps out new methods of arrays and strings.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
export const OLDEST = JSON.parse(readFileSync(new URL("../kit/oldest.json", import.meta.url), "utf8"));

/** Newer than the oldest browsers, and why each is safe. */
const EXCUSED = {
  "containers.mjs writes a stand-in": ["@container", "container:", "container-type:", "cqi", "cqw", "cqh"],
  "the button is hidden where there is none": [":fullscreen", ".requestFullscreen(", ".exitFullscreen("],
  "it is tried, and may fail": [".showPicker("],
  "its button shows only where canShare agrees": [".share("],
  "Preact looks for it first": [".moveBefore("],
  "esbuild adds the prefix": ["user-select:"],
  "a board only looks plainer without it": ["scrollbar-width:", "scrollbar-color:"],
};
const PAGE_PARTS = /^(HTML.*Element|Element|Document|Window|Navigator|Node|Crypto|AbortSignal|URL|Blob)$/;
const UNITS = {
  container_query_length_units: ["cqi", "cqb", "cqw", "cqh", "cqmin", "cqmax"],
  viewport_percentage_units_dynamic: ["dvh", "dvw"],
  viewport_percentage_units_large: ["lvh", "lvw"],
  viewport_percentage_units_small: ["svh", "svw"],
};

/** Whether every one of the oldest browsers has a feature. */
function old(feature) {
  return Object.entries(OLDEST).every(([browser, version]) =>
    [feature.__compat.support[browser.toLowerCase()]]
      .flat()
      .some(
        ({ version_added: since, flags, prefix }) =>
          !flags && !prefix && Number.parseFloat(`${since}`.replace("≤", "")) <= version,
      ),
  );
}

/** Each feature under a table's heading, at any depth. */
function* features(table) {
  for (const [name, feature] of Object.entries(table)) {
    if (name === "__compat") continue;
    if (feature.__compat) yield [name, feature];
    yield* features(feature);
  }
}

/** Each feature as it is written in a bundle. */
function* spellings() {
  for (const [name, property] of Object.entries(css.properties)) {
    yield [`${name}:`, property];
    for (const [value, feature] of features(property)) yield [`${name}:${value}`, feature];
  }
  for (const [name, feature] of Object.entries(css["at-rules"])) yield [`@${name}`, feature];
  for (const [name, feature] of Object.entries(css.selectors)) yield [`:${name}`, feature];
  for (const [name, feature] of features(css.types)) yield [`${name}(`, feature];
  for (const [name, feature] of features(css.types.length))
    for (const unit of UNITS[name] ?? [name]) yield [unit, feature];
  for (const [owner, members] of Object.entries({ ...api, ...javascript.builtins }))
    for (const [name, feature] of features(members))
      if (PAGE_PARTS.test(owner) || old(feature)) yield [`.${name.replace(/_static$/, "")}(`, feature];
}

const known = [...spellings()].filter(([, feature]) => feature.__compat);
// Several features may be spelt alike, and a bundle does not say which it means.
const allowed = new Set(known.flatMap(([spelling, feature]) => (old(feature) ? spelling : [])));
const TOO_NEW = new Set(known.map(([spelling]) => spelling).filter((spelling) => !allowed.has(spelling)));
const isExcused = (spelling) =>
  Object.values(EXCUSED)
    .flat()
    .some((start) => spelling.startsWith(start));

const WRITTEN = {
  js: [/\.\w+\(/g],
  css: [
    /(?<=[{;])[a-z-]+:/g, // properties
    /(?<=[{;])[a-z-]+:[a-z-]+(?=[;}])/g, // their keywords
    /@[a-z-]+/g,
    /:[a-z-]+(?=[^{};]*\{)/g, // pseudo-classes
    /(?<![\w:-])[a-z-]+\(|(?<=:)[a-z-]+\((?=[^{]*[;}])/g, // functions
    /(?<=\d)[a-z]+\b/g, // units
  ],
};

/** What the oldest browsers lack of a minified script ("js") or style sheet ("css"). */
export function tooNew(text, kind) {
  const used = new Set(WRITTEN[kind].flatMap((pattern) => text.match(pattern) ?? []));
  return [...used].filter((spelling) => TOO_NEW.has(spelling) && !isExcused(spelling));
}
