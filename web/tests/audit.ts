// What must hold of the layout on any screen. It runs in the page, in any engine.

/** Width, height, and the size of text. The third and fourth are what a keyboard leaves. */
export const SCREENS: [number, number, string][] = [
  [375, 553, "100%"],
  [740, 340, "100%"],
  [390, 420, "100%"],
  [375, 260, "100%"],
  [320, 568, "100%"],
  [375, 553, "200%"],
  [740, 340, "200%"],
];

/** Gives the faults. It can use nothing outside itself. */
export async function audit(screens: typeof SCREENS): Promise<string[]> {
  const faults: string[] = [];
  const all = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((node) => node.getClientRects().length > 0);
  const box = (node?: Element | Range) => node?.getBoundingClientRect() ?? new DOMRect();
  const isWithin = (inner: DOMRect, outer: DOMRect) =>
    inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && inner.right <= outer.right + 1;
  const frame = () => new Promise((drawn) => requestAnimationFrame(drawn));

  for (const [width, height, text] of screens) {
    const must = (holds: boolean, what: string) =>
      holds || faults.push([width, height, text, what].join(" "));
    Object.assign(document.body.style, { width: `${String(width)}px`, height: `${String(height)}px` });
    document.documentElement.style.fontSize = text;
    for (let frames = 0; frames < 3; frames++) await frame();

    const [story, turn, choices] = [all("#story")[0], all(".turn").at(-1), all("#choices")[0]];
    const line = parseFloat(getComputedStyle(story ?? document.body).lineHeight);
    const start = new DOMRect(0, box(turn).top, 0, Math.min(box(turn).height, 2 * line));
    must(isWithin(start, box(story)), "the reply's start is out of sight");
    const asked = all("#asked button");
    for (const button of asked.length > 0 ? asked : all("#choices button").slice(0, 1)) {
      must(isWithin(box(button), box(choices)), `"${button.innerText}" is out of sight`);
    }
    for (const node of all("main > :not(.unseen), #tools button, form button, .room, .town")) {
      must(isWithin(box(node), box(document.body)), `${node.id || node.textContent} is off the screen`);
    }
    for (const button of all("button")) {
      must(Math.min(box(button).width, box(button).height) >= 43.5, `"${button.innerText}" is small`);
      must(!/^\d\d/.test(button.innerText), `"${button.innerText}" has a number`);
    }
    const scrolls = (node: Element) => /auto|scroll/.test(getComputedStyle(node).overflowY);
    must(
      all("body, main, main div")
        .filter(scrolls)
        .every((it) => it === story || it === choices),
      "it nests",
    );

    const words = "#choices button > *, .room span, #glance li, .turn:last-child > :not(.on-buttons)";
    for (const node of all(words).filter((it) => box(it).width > 1)) {
      const [own, range] = [node.firstChild, new Range()];
      if (!(own instanceof Text)) continue;
      const around = box(node.closest("button, .room, li, .turn") ?? node);
      for (const { 0: word, index } of own.data.matchAll(/\p{L}{2,}/gu)) {
        range.setStart(own, index);
        range.setEnd(own, index + word.length);
        const tops = [...range.getClientRects()].filter((it) => it.width > 0).map((it) => it.top);
        must(Math.max(...tops) - Math.min(...tops) < 4, `"${word}" is broken`);
        must(
          box(range).left >= around.left - 1 && box(range).right <= around.right + 1,
          `"${word}" sticks out`,
        );
      }
    }
  }
  return faults;
}
