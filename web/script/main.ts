// Starts the game, or says why it cannot.

import { load } from "./core";
import { find } from "./dom";
import { showBuiltInLabels } from "./labels";
import { Play } from "./play";

load().then(
  () => new Play().start(),
  () => {
    showBuiltInLabels();
    document.body.dataset.stage = "failed";
    find("#failure", HTMLElement).focus();
  },
);

// A link that differs only after its "#" would not load the page afresh.
addEventListener("hashchange", () => location.reload());

// Only the folder has a manifest. Where a browser has no workers to offer, the page stays online.
if (document.querySelector("link[rel=manifest]") && "serviceWorker" in navigator) {
  navigator.serviceWorker.register("offline.js").catch(() => undefined);
}
