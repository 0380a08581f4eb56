// The house so far, or the town. Screen readers never meet it: the words tell all that it shows.

import { element, find, svg } from "./dom";
import type { Picture } from "../.out/types/Picture";

type Plan = Extract<Picture, { kind: "plan" }>;
type Grid = Extract<Picture, { kind: "grid" }>;

/** The most squares each way, so that a large town stays legible. */
const WINDOW = 21;

export function showPicture(picture: Picture | null): void {
  const frame = find("#picture", HTMLElement);
  frame.hidden = picture === null;
  if (picture === null) return;
  const legend = picture.legend.map(([mark, meaning]) => element("li", {}, icon(mark), meaning));
  frame.dataset.kind = picture.kind;
  const drawing = picture.kind === "plan" ? plan(picture) : grid(picture);
  frame.replaceChildren(drawing, element("ul", {}, ...legend));
}

function icon(mark: string): SVGElement {
  return svg("svg", { class: "icon" }, svg("use", { href: `#mark-${mark}` }));
}

function plan({ rooms, doors }: Plan): HTMLElement {
  const [columns, rows] = [rooms.map((room) => room.column), rooms.map((room) => room.row)];
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const [width, height] = [Math.max(...columns) - left + 1, Math.max(...rows) - top + 1];
  const centre = (index: number): string =>
    [(columns[index] ?? 0) - left + 0.5, (rows[index] ?? 0) - top + 0.5].join(" ");
  const ways = svg("path", { d: doors.map(([from, to]) => `M${centre(from)}L${centre(to)}`).join("") });
  const viewBox = [0, 0, width, height].join(" ");
  const house = element("div", { class: "plan" }, svg("svg", { viewBox, preserveAspectRatio: "none" }, ways));
  house.style.setProperty("--columns", String(width));
  house.style.setProperty("--rows", String(height));
  for (const { name, column, row, state, marks } of rooms) {
    const room = element("div", { class: `room ${state}` }, element("span", {}, name));
    if (marks.length > 0) room.append(element("div", {}, ...marks.map(icon)));
    room.style.gridArea = [row - top + 1, column - left + 1].join("/");
    house.append(room);
  }
  return house;
}

function grid({ size, marks }: Grid): SVGElement {
  const span = Math.min(size, WINDOW);
  const [column = 1, row = 1] = marks.find(([, , mark]) => mark === "you") ?? [];
  const start = (middle: number): number => Math.max(1, Math.min(middle - (span >> 1), size - span + 1));
  const [x, y] = [start(column), start(row)];
  const isWithin = (at: number, first: number): boolean => at >= first && at < first + span;
  const shown = marks.filter(([across, down]) => isWithin(across, x) && isWithin(down, y));
  return svg(
    "svg",
    { class: "town", viewBox: [x, y, span, span].join(" ") },
    svg("rect", { x, y, width: span, height: span, fill: "url(#streets)" }),
    ...shown.map(([x, y, mark]) => svg("use", { href: `#mark-${mark}`, x, y, width: 1, height: 1 })),
  );
}
