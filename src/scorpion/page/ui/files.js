/** Saving a file, and choosing and reading one. */

import { h } from "./dom.js";

/** @type {(name: string, text: string, type: string) => void} */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Unlike `text()`, a FileReader goes by the byte-order mark.
 * @type {(file: Blob) => Promise<string>}
 */
export function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("the file could not be read"));
    reader.readAsText(file);
  });
}

/** A hidden input, for a button to click. @param {(file: File) => Promise<void>} read */
export function filePicker(read) {
  const picker = h("input", { type: "file", hidden: "" });
  picker.addEventListener("change", async () => {
    if (picker.files?.length) await read(picker.files[0]);
    picker.value = "";
  });
  return picker;
}
