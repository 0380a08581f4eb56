// Fits the page to what a phone's keyboard leaves of the screen. Only the visual viewport knows that.

export function followViewport(): void {
  const [viewport, { style }] = [window.visualViewport, document.body];
  const fit = (): void => {
    // A player who has pinched to magnify wants the page to stay as it was.
    if (!viewport || viewport.scale > 1.01) return;
    style.setProperty("--height", `${String(viewport.height)}px`);
    style.setProperty("--top", `${String(viewport.offsetTop)}px`);
  };
  for (const type of ["resize", "scroll"]) viewport?.addEventListener(type, fit);
  fit();
}
