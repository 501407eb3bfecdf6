/**
 * Checks the built page against MDN's data for the oldest browsers in package.json. Syntax is left
 * to the build, which rewrites or refuses what they cannot parse.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { generate, parse, walk } from "css-tree";
import { buildSync } from "esbuild";
import { isIdentifier, isPropertyAccessExpression } from "typescript/ast/is";
import { API } from "typescript/sync";

const require = createRequire(import.meta.url);
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { oldestBrowsers } = require("../package.json");

const PAGE = "src/scorpion/page";
const STYLES = "src/scorpion/web/built/styles.css";

/** What may be used although a browser lacks it, by reason. Each is matched against a whole fault. */
const ALLOWED = [
  // Niceties that nobody misses.
  / (scrollbar-color|overscroll-behavior|cursor|resize|font-family: ui-monospace)\b/,
  // Each is for the browsers that have the thing that it styles.
  / (forced-color-adjust|\(forced-colors\)|:?-(webkit|moz)-)/,
  // Without it, a frame's pause takes the focus.
  /pause\/index\.js:\d+: HTMLElement\.inert /,
  // Only a browser with touch events calls this.
  /(taps|pointer)\.js:\d+: Touch/,
  // Tested for before use, or tried with a way out.
  /ui\/share\.js:\d+: Navigator\.share /,
  /awake\.js:\d+: (Navigator\.w|W)akeLock/,
  /sound\/index\.js:\d+: (Navigator\.u|U)serActivation/,
  /@fluent.* Temporal/,
  /calendar\.js:\d+: \.getWeekInfo /,
  // Members of untyped objects, which only share a name with something new.
  /coach\/worker\.js:\d+: \.(memory|grow) /,
  /workbox.* \.(destroy|fetch|handle) /,
];

/** MDN's entries for what its tree does not list under the name that a style sheet uses. */
const UNITS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};

/** @typedef {{ __compat?: import("@mdn/browser-compat-data").CompatStatement }} Feature */

/** The oldest browsers that lack a feature. @type {(feature?: Feature, prefix?: string) => string[]} */
function lacking(feature, prefix) {
  /** @type {(since: string | false | undefined, version: string) => boolean} */
  const reached = (since, version) =>
    Boolean(since) && since.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return Object.entries(oldestBrowsers).flatMap(([browser, version]) => {
    const support = feature?.__compat?.support[browser === "ios" ? "safari_ios" : browser];
    const works = (/** @type {import("@mdn/browser-compat-data").SimpleSupportStatement} */ way) =>
      reached(way.version_added, version) &&
      !reached(way.version_removed, version) &&
      !way.flags &&
      !way.alternative_name &&
      (!way.prefix || way.prefix === prefix);
    return !support || [support].flat().some(works) ? [] : [`${browser} ${version}`];
  });
}

/** @type {Set<string>} */
const faults = new Set();
const unusedExcuses = new Set(ALLOWED);

/** @type {(place: string, name: string, browsers: string[]) => void} */
function report(place, name, browsers) {
  if (!browsers.length) return;
  const fault = `${place}: ${name} is not in ${browsers.join(", ")}`;
  const excuse = ALLOWED.find((pattern) => pattern.test(fault));
  if (excuse) unusedExcuses.delete(excuse);
  else faults.add(fault);
}

/** Every entry of that name, at any depth. @type {(tree: object, name: string) => Feature[]} */
const findAll = (tree, name) =>
  Object.entries(tree).flatMap(([key, branch]) => {
    if (key === "__compat") return [];
    return key === name ? [branch] : findAll(branch, name);
  });

/** The browsers that have none of the features. @param {Feature[]} features */
const lackingAll = (features) =>
  lacking(features[0]).filter((browser) => features.every((f) => lacking(f).includes(browser)));

function checkStyles() {
  walk(parse(readFileSync(STYLES, "utf8"), { parseCustomProperty: true }), function (node, item) {
    const place = this.rule ? generate(this.rule.prelude) : STYLES;
    /** @type {(name: string, feature?: Feature, prefix?: string) => void} */
    const check = (name, feature, prefix) => report(place, name, lacking(feature, prefix));
    const { name, type } = node;
    const property = this.declaration?.property;
    const values = css.properties[property];
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (type === "Declaration") {
      // An older browser keeps the declaration before.
      if (item?.prev?.data.property === node.property) return walk.skip;
      const has = (/** @type {RegExp} */ text) => this.block && text.test(generate(this.block));
      const prefix = has(new RegExp(`-webkit-${node.property}:`)) ? "-webkit-" : undefined;
      check(node.property, css.properties[node.property], prefix);
      if (has(/display:block/)) {
        check(`${node.property} on a block`, css.properties[node.property]?.context_block);
      }
    } else if (type === "Atrule") check(`@${name}`, css["at-rules"][name]);
    else if (type === "Feature") check(`(${name})`, css["at-rules"].media[name]);
    else if (type.startsWith("Pseudo")) check(`:${name}`, css.selectors[name]);
    else if (type === "Identifier") check(`${property}: ${name}`, values?.[name]);
    else if (type === "Function") report(place, `${name}()`, lackingAll(findAll(css.types, name)));
    else if (type === "Operator" && node.value === "/") check("alternative text", values?.alt_text);
    else if (type === "Dimension") {
      const group = Object.keys(UNITS).find((key) => UNITS[key].test(node.unit));
      check(node.unit, css.types.length[group ?? node.unit]);
    }
  });
}

const INTERFACES = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };
const GLOBALS = { ...api.ServiceWorkerGlobalScope, ...api.Window, ...INTERFACES };

/** @type {(owner: string, name: string) => Feature | undefined} */
function member(owner, name) {
  if (owner === "CSSStyleProperties")
    return css.properties[name.replace(/[A-Z]/g, "-$&").toLowerCase()];
  const members = INTERFACES[owner.replace(/^Readonly/, "")];
  return [name, `${name}_static`].map((key) => members?.[key]).find((entry) => entry?.__compat);
}

/** @param {string} name */
const namesakes = (name) => Object.keys(INTERFACES).flatMap((owner) => member(owner, name) ?? []);

/** The type checker tells whose member a name is. Where it cannot, any owner will do. @type {(entries: string[], lib: string) => void} */
function checkScripts(entries, lib) {
  const { metafile } = buildSync({
    entryPoints: entries.map((name) => `${PAGE}/${name}`),
    bundle: true,
    format: "esm",
    loader: { ".ftl": "text" },
    metafile: true,
    write: false,
    outdir: "unused",
  });
  const files = Object.keys(metafile.inputs).filter((name) => /\.m?js$/.test(name));
  const compiler = new API();
  const { options } = compiler.parseCommandLine(["--allowJs", "--lib", `esnext,${lib}`]);
  const program = compiler.createProgram(files, options);
  const { checker } = program.getProject();
  for (const file of files) {
    const source = program.getSourceFile(file);
    const names = [];
    const collect = (node) =>
      isIdentifier(node) ? void names.push(node) : node.forEachChild(collect);
    collect(source);
    for (const [i, symbol] of checker.getSymbolAtLocation(names).entries()) {
      const { text, parent, end } = names[i];
      const isMember = isPropertyAccessExpression(parent) && parent.name === names[i];
      const declared = symbol?.declarations[0]?.path;
      if (declared ? !/\/lib\.[\w.]+\.d\.ts$/.test(declared) : !isMember) continue;
      const place = `${file}:${source.getLineAndCharacterOfPosition(end).line + 1}`;
      // The DOM's static members belong to a type with no name.
      const receiver = isMember && (parent.expression.name ?? parent.expression).text;
      const isStatic = receiver && /^[A-Z]/.test(receiver) && member(receiver, text);
      const owner = isStatic ? receiver : declared && symbol.getParent()?.name;
      const exact = owner && member(owner, text);
      if (exact) report(place, `${owner}.${text}`, lacking(exact));
      else if (declared && !owner) report(place, text, lacking(GLOBALS[text]));
      else report(place, `.${text}`, lackingAll(namesakes(text)));
    }
  }
  compiler.close();
}

checkStyles();
checkScripts(["main.js", "watchdog.js"], "dom");
checkScripts(["service-worker.js"], "webworker");
for (const name of unusedExcuses) faults.add(`${name} no longer needs to be allowed`);
console.log([...faults].join("\n") || "The page keeps to what the oldest browsers have.");
process.exitCode = faults.size ? 1 : 0;
