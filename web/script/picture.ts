// The house so far, or the town. Screen readers never meet it: the words tell all that it shows.

import { element, find, icon, svg } from "./dom";
import type { Picture as Drawing } from "../.out/types/Picture";

type Plan = Extract<Drawing, { kind: "plan" }>;
type Grid = Extract<Drawing, { kind: "grid" }>;

/** The most squares each way, so that a huge town stays legible. */
const WINDOW = 31;
/** These fill their squares, and are so many that each kind is drawn as one shape. */
const GROUND = ["smell", "house"];

export class Picture {
  private readonly main = find("main", HTMLElement);
  private readonly frame = find("#picture", HTMLElement);
  private readonly toggle = find("#show-picture", HTMLButtonElement);
  /** On a small screen, where it takes room from the words. */
  private isWanted = false;
  private shown = "";

  constructor(private readonly tap: (cell: [number, number]) => void) {
    this.toggle.addEventListener("click", () => {
      this.toggle.focus();
      this.want(!this.isWanted);
    });
  }

  show(drawing: Drawing | null): void {
    if (this.shown === JSON.stringify(drawing)) return;
    this.shown = JSON.stringify(drawing);
    this.frame.hidden = this.toggle.hidden = drawing === null;
    this.main.classList.toggle("has-picture", drawing !== null);
    if (drawing === null) return this.want(false);
    const legend = drawing.legend.map(([mark, meaning]) => element("li", {}, icon(`mark-${mark}`), meaning));
    const shape = drawing.kind === "plan" ? this.plan(drawing) : this.town(drawing);
    this.frame.replaceChildren(element("div", { class: "canvas" }, shape), element("ul", {}, ...legend));
  }

  want(isWanted: boolean): void {
    this.isWanted = isWanted;
    this.main.classList.toggle("with-picture", isWanted);
    this.toggle.setAttribute("aria-pressed", String(isWanted));
  }

  private plan({ rooms, doors, pointed }: Plan): HTMLElement {
    const [columns, rows] = [rooms.map((room) => room.column), rooms.map((room) => room.row)];
    const [left, top] = [Math.min(...columns), Math.min(...rows)];
    const [width, height] = [Math.max(...columns) - left + 1, Math.max(...rows) - top + 1];
    const centre = (index: number): string =>
      [(columns[index] ?? 0) - left + 0.5, (rows[index] ?? 0) - top + 0.5].join(" ");
    const ways = svg("path", { d: doors.map(([from, to]) => `M${centre(from)}L${centre(to)}`).join("") });
    const viewBox = [0, 0, width, height].join(" ");
    const house = element(
      "div",
      { class: "plan" },
      svg("svg", { viewBox, preserveAspectRatio: "none" }, ways),
    );
    const letters = Math.max(...rooms.flatMap(({ name }) => name.split(" ").map((word) => word.length)));
    for (const [name, value] of Object.entries({ columns: width, lines: height, letters })) {
      house.style.setProperty(`--${name}`, String(value));
    }
    for (const { name, column, row, state, marks } of rooms) {
      const room = element("div", { class: `room ${state}` }, element("span", {}, name));
      room.append(...marks.map((mark) => icon(`mark-${mark}`)));
      room.classList.toggle("pointed", pointed?.[0] === column && pointed[1] === row);
      room.style.gridArea = [row - top + 1, column - left + 1].join("/");
      room.addEventListener("click", () => this.tap([column, row]));
      house.append(room);
    }
    return house;
  }

  private town({ size, marks, pointed }: Grid): SVGElement {
    const span = Math.min(size, WINDOW);
    const [column = 1, row = 1] = marks.find(([, , mark]) => mark === "you") ?? [];
    const start = (middle: number): number => Math.max(1, Math.min(middle - (span >> 1), size - span + 1));
    const [x, y] = [start(column), start(row)];
    const isWithin = (at: number, first: number): boolean => at >= first && at < first + span;
    const shown = marks.filter(([across, down]) => isWithin(across, x) && isWithin(down, y));
    const things = shown.filter(([, , mark]) => !GROUND.includes(mark));
    const squares = (kind: string): string =>
      shown.map(([x, y, mark]) => (mark === kind ? `M${String(x)} ${String(y)}h1v1h-1z` : "")).join("");
    const town = svg(
      "svg",
      { class: "town", viewBox: [x, y, span, span].join(" ") },
      svg("rect", { x, y, width: span, height: span, fill: "url(#streets)" }),
      ...GROUND.map((kind) => svg("path", { class: kind, d: squares(kind) })),
      ...things.map(([x, y, mark]) => svg("use", { href: `#mark-${mark}`, x, y, width: 1, height: 1 })),
    );
    if (pointed)
      town.append(svg("rect", { class: "pointed", x: pointed[0], y: pointed[1], width: 1, height: 1 }));
    town.addEventListener("click", ({ clientX, clientY }) => {
      const { left, top, width } = town.getBoundingClientRect();
      const along = (pixels: number): number =>
        Math.max(0, Math.min(Math.floor((pixels / width) * span), span - 1));
      this.tap([x + along(clientX - left), y + along(clientY - top)]);
    });
    return town;
  }
}
