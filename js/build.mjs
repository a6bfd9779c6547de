// Build the bundles in crosswidgets/static.
//   node js/build.mjs              all of them
//   node js/build.mjs crosstalk    those whose names hold one of the given words
//   node js/build.mjs --check      write nothing, and fail if a committed bundle differs or is too large
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { withStandIn } from "./building/containers.mjs";
import { OLDEST, tooNew } from "./building/support.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const out = join(here, "../crosswidgets/static");
const check = process.argv.includes("--check");
const words = process.argv.slice(2).filter((word) => word !== "--check");
const LARGEST_BOARD = 140_000;
const browsers = Object.entries(OLDEST).map((pair) => pair.join(" "));
const needed = `${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(browsers)}, or a later one`;

// An entry that imports "@game" is built once for each game, so that no widget carries the other boards.
const games = readdirSync(join(here, "games")).filter((name) =>
  existsSync(join(here, "games", name, "index.ts")),
);
const bundles = readdirSync(join(here, "entries")).flatMap((file) => {
  const entry = join(here, "entries", file);
  const stem = basename(file, ".tsx");
  if (!readFileSync(entry, "utf8").includes('"@game"')) return [{ name: stem, entry, game: "generic" }];
  return games.map((game) => ({ name: `${stem}-${game}`, entry, game }));
});

const faults = [];
const made = new Set();
mkdirSync(out, { recursive: true });
for (const { name, entry, game } of bundles) {
  if (words.length && !words.some((word) => name.includes(word))) continue;
  const result = await build({
    absWorkingDir: here,
    entryPoints: { [name]: entry },
    alias: { "@game": `./games/${game}/index.ts` },
    tsconfigRaw: { compilerOptions: { jsx: "react-jsx", jsxImportSource: "preact" } },
    banner: { js: "/*! Includes Preact, (c) Jason Miller, MIT licence: see preact-LICENSE.txt */" },
    bundle: true,
    minify: true,
    format: "esm",
    target: browsers.map((browser) => browser.toLowerCase().replace(" ", "")),
    define: { NEEDED_BROWSERS: JSON.stringify(needed) },
    outdir: out,
    write: false,
  }).catch(() => void faults.push(`${name} does not build.`));
  if (!result) continue;
  const output = (kind) => result.outputFiles.find(({ path }) => path.endsWith(`.${kind}`)).text;
  const { text: css, ...containers } = withStandIn(output("css"));
  const js = `const CONTAINERS=${JSON.stringify(containers)};\n${output("js")}`;
  for (const [kind, text] of Object.entries({ css, js })) {
    keep(`${name}.${kind}`, text);
    const lacking = tooNew(text, kind).join(" ");
    if (lacking) faults.push(`${name}.${kind} uses what the oldest browsers lack: ${lacking}`);
  }
  const size = Buffer.byteLength(css + js);
  console.log(`${name.padEnd(22)} ${(size / 1000).toFixed(1)} kB`);
  if (name.startsWith("board-") && size > LARGEST_BOARD)
    faults.push(`${name} is over ${LARGEST_BOARD} bytes.`);
}
keep("browsers.txt", needed);
keep("preact-LICENSE.txt", readFileSync(join(here, "node_modules/preact/LICENSE"), "utf8"));
if (check && !words.length) {
  faults.push(
    ...readdirSync(out).flatMap((name) => (made.has(name) ? [] : `${name} is left over. Delete it.`)),
  );
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;

function keep(name, text) {
  const path = join(out, name);
  made.add(name);
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
  if (check) faults.push(`${name} differs from its source. Run: node js/build.mjs`);
  else writeFileSync(path, text);
}
