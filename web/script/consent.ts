// Where speech may be recognized. No sound leaves the device unless the player has chosen that.

import { find } from "./dom";
import { type Recognizer, withRegion } from "./recognition";
import type { Input } from "../.out/types/Input";

export type Place = "device" | "online";

export interface Listener {
  read(text: string): void;
  notify(news: Input): void;
}

export class Consent {
  private readonly dialog = find("#consent", HTMLDialogElement);
  /** By language, for this visit. */
  readonly places = new Map<string, Place>();

  constructor(private readonly listener: Listener) {
    this.dialog.addEventListener("focusin", ({ target, relatedTarget }) => {
      const isFromWithin = relatedTarget instanceof Node && this.dialog.contains(relatedTarget);
      if (isFromWithin && target instanceof HTMLElement) listener.read(target.innerText);
    });
    for (const button of this.dialog.querySelectorAll("button")) {
      button.addEventListener("click", () => this.dialog.close(button.value));
    }
  }

  /** Nothing, if the player says no. */
  async obtain(recognizer: Recognizer, lang: string): Promise<Place | undefined> {
    const place = this.places.get(lang) ?? (await this.settle(recognizer, lang));
    if (place) this.places.set(lang, place);
    return place;
  }

  private async settle(recognizer: Recognizer, lang: string): Promise<Place | undefined> {
    const languages = { langs: [withRegion(lang)], processLocally: true as const };
    const pack = await recognizer.available?.(languages).catch(() => undefined);
    if (pack === "available") return "device";
    const answer = await this.ask(pack === "downloadable" || pack === "downloading");
    if (answer !== "device") return answer === "online" ? answer : undefined;
    this.listener.notify({ microphone: "installing" });
    if (await recognizer.install?.(languages).catch(() => false)) return answer;
    this.listener.notify({ microphone: "not-installed" });
    return undefined;
  }

  private ask(canInstall: boolean): Promise<string> {
    for (const node of this.dialog.querySelectorAll<HTMLElement>(".local")) node.hidden = !canInstall;
    this.dialog.returnValue = "";
    this.dialog.showModal();
    this.listener.read(this.dialog.innerText);
    return new Promise((resolve) => {
      this.dialog.addEventListener("close", () => resolve(this.dialog.returnValue), { once: true });
    });
  }
}
