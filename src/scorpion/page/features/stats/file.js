/** The exported file. */

import { attempt } from "../../core/storage.js";
import { download } from "../../ui/files.js";
import { addResults, allResults, badField, resultText } from "./results.js";

const FORMAT = "scorpion-statistics";
const VERSION = 1;

export function exportFile() {
  const lines = allResults().map(resultText).join(",\n");
  const text = `{"format":"${FORMAT}","version":${VERSION},"results":[\n${lines}\n]}\n`;
  download(`${FORMAT}.json`, text, "application/json");
}

/** JSON begins with ASCII, so its first zero byte betrays UTF-16. @param {Uint8Array} bytes */
function decode(bytes) {
  const zero = bytes.subarray(0, 4).indexOf(0);
  return new TextDecoder(zero < 0 ? "utf-8" : zero % 2 ? "utf-16le" : "utf-16be").decode(bytes);
}

/** Counts the games that were new, or throws an Error that names the cause. @param {File} file */
export async function importFile(file) {
  if (file.size > 10_000_000) throw new Error("the file is over 10 MB");
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  const data = attempt(() => JSON.parse(text));
  if (!data && text.includes(FORMAT)) throw new Error("the file is cut short or damaged");
  if (data?.format !== FORMAT) throw new Error("the file does not hold Scorpion statistics");
  if (Number.isInteger(data.version) && data.version > VERSION) {
    throw new Error(`the file is version ${data.version}, from a newer Scorpion`);
  }
  if (data.version !== VERSION) throw new Error("the file has no valid version");
  if (!Array.isArray(data.results)) throw new Error("the file has no list of results");
  for (const [i, result] of data.results.entries()) {
    const field = badField(result);
    if (field) throw new Error(`result ${i + 1} has no valid “${field}”`);
  }
  return addResults(data.results);
}
