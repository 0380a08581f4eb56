// The loop of play: an input goes to the core, and its view is shown and said.

import { Awake } from "./awake";
import { Buttons } from "./buttons";
import { Core } from "./core";
import { find } from "./dom";
import { chooseFile, copy, download } from "./files";
import { watchGamepads } from "./gamepad";
import { Pocket } from "./gestures";
import { showHeader } from "./header";
import { showLabels } from "./labels";
import { Microphone } from "./microphone";
import { Narrator } from "./narrator";
import { OneSwitch } from "./one-switch";
import { Picture } from "./picture";
import { Prompt } from "./prompt";
import { Sound } from "./sound";
import { Story } from "./story";
import { followViewport } from "./viewport";
import type { Input } from "../.out/types/Input";
import type { Motion } from "../.out/types/Motion";
import type { View } from "../.out/types/View";

export class Play {
  private readonly narrator = new Narrator((fault) => this.notify(fault));
  private readonly sound: Sound = new Sound(() => this.core.game);
  private readonly story = new Story();
  private readonly awake = new Awake();
  private readonly picture = new Picture((tap) => this.send({ tap }));
  private core = this.open();

  private readonly prompt = new Prompt({
    send: (input, said) => this.send(input, said),
    move: (motion) => this.move(motion),
    complete: (typed) => this.core.game.complete(typed),
    echo: (character, word) => this.narrator.echo(character, word, document.documentElement.lang),
    read: (text) => this.read(text),
  });

  private readonly microphone = new Microphone({
    hear: (input) => this.hear(input),
    notify: (news) => this.notify(news),
    read: (text) => this.read(text),
    takeTurns: (elapsed, isMidUtterance) =>
      this.core.game.takeTurns(elapsed, this.narrator.isSpeaking || this.sound.isPlaying, isMidUtterance),
    hush: () => this.hush(),
    giveWay: () => this.sound.play(() => this.core.game.listeningCue(), false),
    share: (isListening) => this.sound.share(isListening),
  });

  private readonly buttons = new Buttons({
    press: ({ input, label }) => this.send(input, label),
    focusPrompt: () => this.prompt.focus(),
  });

  private readonly pocket = new Pocket((motion) => this.move(motion));

  private readonly oneSwitch = new OneSwitch({
    move: (motion) => this.move(motion),
    isSpeaking: () => this.narrator.isSpeaking,
  });

  start(): void {
    const hush = (): void => this.hush();
    const unblock = (): void => {
      this.narrator.unblock();
      this.sound.unblock();
    };
    for (const type of ["keydown", "pointerdown", "pagehide"]) addEventListener(type, hush, true);
    for (const type of ["keydown", "click", "pointerup", "touchend"]) addEventListener(type, unblock, true);
    followViewport();
    const { lang, labels, asksWhoTalks } = this.core.opening;
    showLabels(lang, labels);
    if (asksWhoTalks) this.askWhoTalks();
    else this.begin();
  }

  private hush(): void {
    this.narrator.stop();
    this.sound.stop();
  }

  private read(text: string): void {
    this.narrator.speak([{ text, lang: document.documentElement.lang }]);
  }

  private open(speaks?: boolean): Core {
    return new Core((language) => this.narrator.voices.names(language), speaks);
  }

  /** A page cannot tell whether a screen reader is running. */
  private askWhoTalks(): void {
    const [game, reader] = [find("#game-talks", HTMLElement), find("#reader-talks", HTMLElement)];
    const pocket = find("#in-pocket", HTMLElement);
    for (const answer of [game, reader, pocket]) {
      answer.addEventListener("click", () => {
        this.core.game.free();
        this.core = this.open(answer !== reader);
        this.begin();
        if (answer === pocket) this.send({ command: "set pocket on" });
      });
    }
    document.body.dataset.stage = "asking";
    game.focus();
  }

  private begin(): void {
    document.body.dataset.stage = "playing";
    this.buttons.show(this.core.opening);
    this.buttons.focusStart();
    this.show(this.core.opening);
    this.greetOtherTabs();
    watchGamepads((motion) => {
      this.hush();
      this.sound.unblock();
      this.move(this.oneSwitch.isOn ? "switch" : motion);
    });
  }

  /** Whether it meant anything. */
  private move(motion: Motion): boolean {
    const moved = this.core.step(motion);
    if (moved?.input) this.send(moved.input, moved.text ?? undefined);
    else if (moved) {
      if (motion !== "rest") this.showStep(moved.text ?? "", moved.speech !== null);
      if (moved.speech) this.narrator.say(moved.speech);
      if (moved.hasSound) this.sound.play(() => this.core.game.sound());
      this.oneSwitch.wait(moved.pause);
    }
    return moved !== null;
  }

  private showStep(text: string, isSpoken: boolean): void {
    this.prompt.offer(text);
    this.pocket.write(text);
    // A screen reader does not tell of what a script writes in the text box.
    find("#stepped", HTMLElement).textContent = isSpoken ? "" : text;
  }

  private send(input: Input, said?: string): void {
    this.show(this.core.send(input, said), said);
  }

  /** Talk that is not meant for the game has no reply, and disturbs nothing. */
  private hear(input: Input): void {
    const view = this.core.send(input);
    if (view.paragraphs.length > 0) this.show(view, view.heard?.length ? view.heard : undefined);
  }

  private show(view: View, said?: string): void {
    showLabels(view.lang, view.labels);
    showHeader(view);
    this.picture.show(view.picture);
    // An ending's words and choices need the room.
    if (!view.isUnderWay && view.paragraphs.length > 0) this.picture.want(false);
    this.prompt.show(view.wantsKeys, view.labels[view.wantsKeys ? "keys-placeholder" : "placeholder"] ?? "");
    this.showStep("", true);
    this.pocket.show(view.isInPocket);
    this.pocket.write(
      view.paragraphs
        .flat()
        .map((span) => span.text)
        .join(" "),
    );
    this.oneSwitch.isOn = view.hasOneSwitch;
    this.oneSwitch.wait(view.pause);
    // Any move of the focus comes first, so that a screen reader does not cut the reply off for it.
    this.buttons.show(view);
    if (view.wipesPast) this.wipePast();
    this.story.add(view.paragraphs, view.lang, said, view.labels.choose);
    if (view.paragraphs.length > 0) this.story.reveal();
    this.narrator.say(view.speech);
    if (view.hasSound) this.sound.play(() => this.core.game.sound());
    this.sound.follow(view.listening.hasHeadphones);
    this.microphone.follow(view);
    this.awake.keep(this.microphone.isHandsFree || view.isInPocket || view.hasOneSwitch);
    if (view.file === "choose") chooseFile((file) => this.send(file));
    else if (view.file) download(view.file.download.name, view.file.download.text);
    if (view.copy) void copy(...view.copy).then((news) => this.notify(news));
    setTimeout(() => this.core.game.prepare());
  }

  private wipePast(): void {
    this.story.clear();
    this.prompt.history.clear();
  }

  /** News that the player did not ask for, which must not cut a reply short. */
  private notify(news: Input): void {
    const view = this.core.send(news);
    this.story.add(view.paragraphs, view.lang);
    this.story.reveal();
    this.narrator.append(view.speech);
    this.microphone.follow(view);
  }

  private greetOtherTabs(): void {
    const tabs = new BroadcastChannel("by-ear");
    tabs.addEventListener("message", ({ data }) => {
      if (data === "anyone there?") tabs.postMessage("here");
      else this.notify("second-tab");
    });
    tabs.postMessage("anyone there?");
  }
}
