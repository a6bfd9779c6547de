// Build the bundles in crosswidgets/static.
//   node js/build.mjs              all of them
//   node js/build.mjs crosstalk    those whose names hold one of the given words
//   node js/build.mjs --check      write nothing, and fail if a committed bundle differs or is too large
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const out = join(here, "../crosswidgets/static");
const check = process.argv.includes("--check");
const words = process.argv.slice(2).filter((word) => word !== "--check");
const LARGEST_BOARD = 120_000;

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
    target: ["es2022", "chrome105", "safari16", "firefox110"],
    outdir: out,
    write: false,
  }).catch(() => void faults.push(`${name} does not build.`));
  let size = 0;
  for (const file of result?.outputFiles ?? []) {
    size += file.contents.length;
    keep(basename(file.path), file.text);
  }
  console.log(`${name.padEnd(22)} ${(size / 1000).toFixed(1)} kB`);
  if (name.startsWith("board-") && size > LARGEST_BOARD)
    faults.push(`${name} is over ${LARGEST_BOARD} bytes.`);
}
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
