/** The language in Settings, and in the words that index.html came with. */

import { h, setText } from "../../ui/dom.js";
import { closePanels } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { LANGUAGES, wordsIn } from "./load.js";

/** @param {import("../../app.js").App} app @param {string} [missed] A language that did not load. */
export function installLanguage({ events, storage, session, messages, preferences }, missed) {
  /** @param {string} code */
  function excuse(code) {
    const again = { label: t("try-again"), primary: true, run: () => change(code) };
    const text = t("setting-language.offline", { language: LANGUAGES[code].name });
    messages.showBar(text, [again], { id: "no-language" });
  }
  if (missed) events.on("ready", () => excuse(missed));

  const root = document.documentElement;
  if (!root.matches("[data-named]")) {
    document.title = t("site-title");
    setText(/** @type {Element} */ (document.querySelector("h1")), t("site-name"));
    if (root.lang !== (root.dataset.firstLanguage ?? "en")) {
      document
        .querySelector("[rel=manifest]")
        ?.setAttribute("href", `manifest.${root.lang}.webmanifest`);
    }
  }

  /** Every part has made its words by now, so the page starts again, on the same game. @param {string} code */
  async function change(code) {
    if ((await wordsIn(code)) === undefined) {
      closePanels();
      return excuse(code);
    }
    session.stopClock();
    storage.write("setting:language", code);
    const address = new URL(location.href);
    if (storage.isSaving()) address.searchParams.delete("lang");
    else address.searchParams.set("lang", code);
    storage.reloadAt(address);
  }

  preferences.addRow({
    key: "language",
    group: "display",
    choices: Object.keys(LANGUAGES),
    optionOf: (code) => h("option", { value: code, lang: code }, LANGUAGES[code].name),
    get: () => root.lang,
    set: change,
  });
}
