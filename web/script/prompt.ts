// The text box: lines, steps, history, completion and direct keys.

import { find } from "./dom";
import { History } from "./history";
import { hasFinePointer } from "./pointer";
import type { Input } from "../.out/types/Input";
import type { Motion } from "../.out/types/Motion";

const DIRECT_KEY = /^(.|Arrow\w+|Home|End|Page\w+|Clear|Enter|Backspace|Escape)$/u;
const FUNCTION_KEY = /^F\d+$/;

const isPlain = (event: KeyboardEvent): boolean => !(event.ctrlKey || event.altKey || event.metaKey);

export interface Listener {
  send(input: Input, said?: string): void;
  /** Whether it was a step. */
  move(motion: Motion): boolean;
  complete(typed: string): string[];
  /** A character was typed or erased, perhaps at the end of a word. */
  echo(character: string, finishedWord?: string): void;
  /** History or completion wrote the line. */
  read(line: string): void;
}

export class Prompt {
  private readonly box = find("#command", HTMLInputElement);
  readonly history = new History();
  private wantsKeys = false;
  private isComposing = false;
  /** What further presses of Tab will offer. */
  private completions?: string[];
  /** Whether the box holds what was stepped to, and nothing that was typed. */
  private isOffering = false;

  constructor(private readonly listener: Listener) {
    this.box.addEventListener("compositionstart", () => (this.isComposing = true));
    this.box.addEventListener("compositionend", () => (this.isComposing = false));
    this.box.addEventListener("beforeinput", (event) => {
      // A phone's keyboard sends with no key press, and that is to take the offer.
      if (this.isOffering && event.inputType !== "insertLineBreak") {
        this.offer("");
        this.listener.move("rest");
      }
      this.echo(event);
    });
    this.box.addEventListener("input", () => (this.completions = undefined));
    this.box.addEventListener("keydown", (event) => {
      if (isPlain(event) && !this.isComposing && this.press(event)) event.preventDefault();
    });
    addEventListener("keydown", (event) => {
      const isElsewhere = event.target !== this.box && FUNCTION_KEY.test(event.key) && isPlain(event);
      const isPlaying = document.body.dataset.stage === "playing";
      if (isElsewhere && isPlaying && listener.move({ key: [event.key, true] })) event.preventDefault();
    });
    // The keyboard stays up for the next line.
    find("#send", HTMLElement).addEventListener("mousedown", (event) => event.preventDefault());
    find("form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
  }

  focus(): void {
    this.box.focus({ preventScroll: true });
  }

  show(wantsKeys: boolean, placeholder: string): void {
    this.wantsKeys = wantsKeys;
    this.box.placeholder = placeholder;
  }

  /** Selected, so that it looks as ready to be typed over as it is. What has been typed stays. */
  offer(text: string): void {
    if (!this.isOffering && this.box.value !== "") return;
    this.box.value = text;
    this.isOffering = text !== "";
    if (this.isOffering) this.box.setSelectionRange(0, text.length, "backward");
  }

  private submit(): void {
    if (this.isOffering && this.listener.move({ key: ["Enter", true] })) return;
    const wantsFocus = hasFinePointer() || document.activeElement === this.box;
    // Android's keyboard composes every word, and finishes one when the box is left.
    if (this.isComposing) this.box.blur();
    this.isComposing = false;
    const line = this.box.value;
    this.box.value = "";
    this.completions = undefined;
    this.history.add(line.trim());
    if (wantsFocus) this.focus();
    this.listener.send({ line }, line);
  }

  /** Whether the key has been dealt with. */
  private press({ key, shiftKey }: KeyboardEvent): boolean {
    const typed = this.isOffering ? "" : this.box.value;
    if (this.wantsKeys && typed === "" && DIRECT_KEY.test(key)) {
      this.listener.send({ key });
      return true;
    }
    // A letter is left to "beforeinput", which also hears of pasting and dictation.
    if (key.length > 1 && this.listener.move({ key: [key, typed === ""] })) return true;
    if (key === "ArrowUp" || key === "ArrowDown") {
      this.completions = undefined;
      this.write(this.history.step(key === "ArrowUp" ? 1 : -1, typed));
      return true;
    }
    if (key !== "Tab" || shiftKey || typed.trim() === "") return false;
    // Once the completions run out Tab moves on, so it never traps the keyboard.
    this.completions ??= this.listener.complete(typed).filter((line) => line !== typed);
    return this.write(this.completions.shift());
  }

  private write(line: string | undefined): boolean {
    if (line === undefined) return false;
    this.box.value = line;
    this.listener.read(line);
    return true;
  }

  private echo({ inputType, data }: InputEvent): void {
    const before = this.box.value.slice(0, this.box.selectionStart ?? 0);
    if (inputType === "deleteContentBackward" && before !== "") {
      this.listener.echo(Array.from(before).pop() ?? "");
    } else if (inputType === "insertText" && data?.length === 1) {
      this.listener.echo(data, /([^\s,.;:!?]+)[\s,.;:!?]$/u.exec(before + data)?.[1]);
    }
  }
}
