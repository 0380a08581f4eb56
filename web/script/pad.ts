// The direction pad: where each of its buttons lies, and what it shows in place of its words.

import type { Button } from "../.out/types/Button";
import type { Pad } from "../.out/types/Pad";

/** `fill` makes the buttons. The distances go down the side, and Back stays in the middle. */
export function showPad({ distances, ways, back }: Pad, fill: (buttons: Button[]) => HTMLElement[]): void {
  const nodes = fill([...distances.map((it) => it.button), ...ways.map((it) => it.button), back]);
  const chosen = distances.find((it) => it.isChosen);
  nodes.forEach((node, index) => {
    const [distance, way] = [distances[index], ways[index - distances.length]];
    if (distance) {
      node.style.gridArea = [distance.squares, 1].join("/");
      node.setAttribute("aria-pressed", String(distance.isChosen));
    } else if (way) {
      node.setAttribute("aria-label", [way.button.number, way.button.label].join(" "));
      node.replaceChildren();
      node.dataset.squares = String(chosen?.squares);
      node.style.gridArea = [2 - way.north, 3 + way.east].join("/");
      node.style.setProperty("--bearing", `${String(Math.atan2(way.east, way.north))}rad`);
    }
  });
}
