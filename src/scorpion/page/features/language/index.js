/** The language in Settings, and in the words that index.html came with. */

import { h, setText } from "../../ui/dom.js";
import { closePanels } from "../../ui/panel.js";
import { t } from "../../ui/words.js";
import { languages, wordsIn } from "./load.js";

/** @param {import("../../app.js").App} app */
export function installLanguage({ storage, session, messages, preferences }) {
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
      return messages.say(t("setting-language.offline"));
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
    choices: Object.keys(languages()),
    optionOf: (code) => h("option", { value: code, lang: code }, languages()[code].name),
    get: () => root.lang,
    set: change,
  });
}
