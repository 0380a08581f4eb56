// Which of the browser's voices speak a language. They may arrive late, or never.

/** Some systems have thousands, which nobody could step through. */
const MOST_OFFERED = 12;

export class Voices {
  private all: SpeechSynthesisVoice[] = [];
  private readonly byLanguage = new Map<string, SpeechSynthesisVoice[]>();

  get isEmpty(): boolean {
    return this.all.length === 0;
  }

  refresh(synthesis: SpeechSynthesis): void {
    this.all = synthesis.getVoices();
    this.byLanguage.clear();
  }

  /** The best first: one on this device, the player's own, then one of their country. */
  speaking(language: string): SpeechSynthesisVoice[] {
    const tag = (voice: SpeechSynthesisVoice): string => voice.lang.replace("_", "-").toLowerCase();
    const wanted = [...navigator.languages, language, `${language}-${language}`].map((it) =>
      it.toLowerCase(),
    );
    const rank = (voice: SpeechSynthesisVoice): number =>
      (voice.localService ? 0 : 400) +
      (voice.default ? 0 : 200) +
      (voice.name.includes("+") ? 100 : 0) +
      (wanted.includes(tag(voice)) ? wanted.indexOf(tag(voice)) : 99);
    const found =
      this.byLanguage.get(language) ??
      this.all.filter((voice) => tag(voice).split("-")[0] === language).sort((a, b) => rank(a) - rank(b));
    this.byLanguage.set(language, found);
    return found;
  }

  names(language: string): string[] {
    return [...new Set(this.speaking(language).map((voice) => voice.name))].slice(0, MOST_OFFERED);
  }
}
