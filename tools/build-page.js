/** Bundles the page into web/built/. With --watch, does so at every change. */

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { context } from "esbuild";

const [PAGE, BUILT] = ["src/scorpion/page", "src/scorpion/web/built"];
const ENTRIES = [
  "main.js",
  "styles.css",
  "service-worker.js",
  "watchdog.js",
  "coach/worker-file.js",
];
const RECIPE = ["package.json", "package-lock.json", "tools/build-page.js"];
const { oldestBrowsers } = JSON.parse(readFileSync("package.json", "utf8"));

/** Lists what the build was made from, so that a test can tell with no Node that it is stale. @param {import("esbuild").BuildResult} result */
function listSources({ metafile }) {
  if (!metafile) return;
  const own = Object.keys(metafile.inputs).filter((name) => name.startsWith("src/"));
  const lines = [...own, ...RECIPE]
    .sort()
    .map((name) => `${createHash("sha256").update(readFileSync(name)).digest("hex")}  ${name}\n`);
  writeFileSync(`${BUILT}/sources.sha256`, lines.join(""));
}

const build = await context({
  entryPoints: ENTRIES.map((name) => `${PAGE}/${name}`),
  outdir: BUILT,
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: Object.entries(oldestBrowsers).map(([name, version]) => name + version),
  // Otherwise esbuild passes such a pattern to `new RegExp`, which throws in the browser.
  logOverride: { "unsupported-regexp": "error" },
  loader: { ".ftl": "text" },
  external: ["*.woff"],
  metafile: true,
  logLevel: "info",
  plugins: [{ name: "list-sources", setup: (plugin) => plugin.onEnd(listSources) }],
});

if (process.argv.includes("--watch")) await build.watch();
else await build.rebuild().finally(build.dispose);
