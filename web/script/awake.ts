// Keeps the screen on while nobody is touching it. A locked screen would end the play.

export class Awake {
  private isWanted = false;
  private lock?: Promise<WakeLockSentinel | undefined>;

  constructor() {
    // The browser lets go of the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.renew());
  }

  keep(isWanted: boolean): void {
    if (isWanted === this.isWanted) return;
    this.isWanted = isWanted;
    this.renew();
  }

  private renew(): void {
    void this.lock?.then((lock) => lock?.release());
    const canHold = this.isWanted && !document.hidden && "wakeLock" in navigator;
    this.lock = canHold ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
  }
}
