// Which of the browser's voices speak a language, and how fast. They may arrive late, or never.

/** Some systems have thousands, which nobody could step through. */
const MOST_OFFERED = 12;
/** Words in the addresses of Apple's voices, from the best kind to the novelties. */
const QUALITIES = [/premium/, /enhanced/, /compact/, /eloquence/, /synthesis\.voice/];
/** The game's fastest rate, and the fastest that every voice can be asked for. */
const FASTEST = 4;
const SAFE = 2;

export class Voices {
  private all: SpeechSynthesisVoice[] = [];
  private readonly byLanguage = new Map<string, SpeechSynthesisVoice[]>();
  /** The names of those that have fallen silent above the safe rate. */
  private readonly slow = new Set<string | undefined>();

  get isEmpty(): boolean {
    return this.all.length === 0;
  }

  refresh(synthesis: SpeechSynthesis): void {
    this.all = synthesis.getVoices();
    this.byLanguage.clear();
  }

  /** The best first: one on this device, the player's own, no novelty, then one of their country. */
  speaking(language: string): SpeechSynthesisVoice[] {
    const known = this.byLanguage.get(language);
    if (known) return known;
    const wanted = [...navigator.languages, language, `${language}-${language}`].map((it) =>
      it.toLowerCase(),
    );
    const tags = new Map([...new Set(this.all.map(({ lang }) => lang))].map((it) => [it, plainTag(it)]));
    const tag = ({ lang }: SpeechSynthesisVoice): string => tags.get(lang) ?? "";
    const fitting = this.all.filter((voice) => tag(voice).split("-")[0] === language);
    const quality = ({ voiceURI }: SpeechSynthesisVoice): number =>
      Math.max(
        0,
        QUALITIES.findIndex((word) => word.test(voiceURI)),
      );
    const rank = (voice: SpeechSynthesisVoice): number =>
      (voice.localService ? 0 : 4000) +
      (voice.default ? 0 : 2000) +
      (voice.name.includes("+") ? 1000 : 0) +
      quality(voice) * 100 +
      (wanted.includes(tag(voice)) ? wanted.indexOf(tag(voice)) : 99);
    const found = fitting.sort((a, b) => rank(a) - rank(b));
    this.byLanguage.set(language, found);
    return found;
  }

  names(language: string): string[] {
    return [...new Set(this.speaking(language).map((voice) => voice.name))].slice(0, MOST_OFFERED);
  }

  /** What to ask of this voice, for the game's rate. */
  rate(voice: SpeechSynthesisVoice | null, rate: number): number {
    // Safari's 2 is as fast as Apple's voices go.
    if (voice && /^com\.apple\./.test(voice.voiceURI) && rate > 1)
      return 1 + ((rate - 1) * (SAFE - 1)) / (FASTEST - 1);
    // Asked for more, Chrome's online voices fall silent until the tab is closed.
    return voice?.localService === false || this.slow.has(voice?.name) ? Math.min(rate, SAFE) : rate;
  }

  /** For an utterance that never started. Gives whether a slower one is worth a try. */
  stepBack({ voice, rate }: SpeechSynthesisUtterance): boolean {
    if (rate > SAFE) this.slow.add(voice?.name);
    return rate > SAFE;
  }
}

/** As "en-us", from "en_US" or from the "eng-US-f000" of Firefox on Android. */
function plainTag(lang: string): string {
  const [language = "", region] = lang.toLowerCase().split(/[-_]/);
  const short = /^[a-z]{3}$/.test(language) ? new Intl.Locale(language).language : language;
  return [short, region].filter(Boolean).join("-");
}
