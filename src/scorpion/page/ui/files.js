/** Saving a file, and choosing and reading one. */

import { Problem } from "../engine/message.js";
import { button } from "./buttons.js";
import { createCopier } from "./clipboard.js";
import { h } from "./dom.js";
import { t } from "./words.js";

/** A sandbox drops a download without a sign, and a page cannot ask what its sandbox allows. */
const mayBeSandboxed = () => window.top !== window || window.origin === "null";

/** Adds the file's text to the open panel. @type {(name: string, text: string) => void} */
function offerText(name, text) {
  const field = h("textarea", { id: "file-text", readonly: "", rows: "2" });
  field.value = text;
  const { outcome, run } = createCopier(field, "text");
  const offer = h(
    "div",
    { id: "file-offer" },
    h("label", { for: field.id }, t("download-blocked", { file: name })),
    h("div", { class: "field-row" }, field, button({ label: t("copy"), run })),
    outcome,
  );
  document.getElementById(offer.id)?.remove();
  document.querySelector("dialog[open] .panel-body")?.append(offer);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length, "backward");
  field.scrollTop = 0;
  offer.scrollIntoView({ block: "nearest" });
}

/** For a button in a panel. @type {(name: string, text: string, type: string) => void} */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (mayBeSandboxed()) offerText(name, text);
}

/** Throws a Problem. UTF-16 shows by its mark, or else by the zero in an ASCII first letter. @param {Blob} file */
export async function textOf(file) {
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new Problem("problem-file-unreadable");
  const [first, second] = new Uint8Array(bytes);
  const isLittle = second === 0 || (first === 0xff && second === 0xfe);
  const isBig = first === 0 || (first === 0xfe && second === 0xff);
  return new TextDecoder(isBig ? "utf-16be" : isLittle ? "utf-16le" : "utf-8").decode(bytes);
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
