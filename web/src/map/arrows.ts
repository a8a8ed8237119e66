function neighbour(cells: HTMLElement[], from: HTMLElement, key: string): HTMLElement | undefined {
  const at = cells.indexOf(from);
  const left = from.getBoundingClientRect().left;
  const inColumn = (cell: HTMLElement): boolean =>
    Math.abs(cell.getBoundingClientRect().left - left) < 2;
  switch (key) {
    case "ArrowLeft":
      return cells[at - 1] ?? from;
    case "ArrowRight":
      return cells[at + 1] ?? from;
    case "ArrowUp":
      return cells.slice(0, at).reverse().find(inColumn) ?? from;
    case "ArrowDown":
      return cells.slice(at + 1).find(inColumn) ?? from;
    case "Home":
      return cells[0];
    case "End":
      return cells.at(-1);
    default:
      return undefined;
  }
}

/** Moves the focus among the buttons of a map as they lie on the screen. */
export function followArrow(map: HTMLElement, event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLButtonElement)) return;
  const next = neighbour([...map.querySelectorAll("button")], event.target, event.key);
  if (!next) return;
  event.preventDefault();
  next.focus();
}
