// The player of the teaching pages, over the whole window.
import { make, part } from "./dom";

const dialog = find(document, "#viewer", HTMLDialogElement);
let controls: Controls | null = null;

/** `player` is the program's markup. With `take`, a button offers to play what it shows. */
export function view(title: string, player: string, take?: () => void): void {
  const area = make("div", { className: "players", innerHTML: player, tabIndex: -1 });
  part("viewer-title").textContent = title;
  part("viewed").replaceChildren(area);
  part("take").hidden = !take;
  part("take").onclick = () => {
    dialog.close();
    take?.();
  };
  dialog.showModal();
  controls = new Controls(area);
  if (take) controls.act("forward");
  area.focus();
}

export const isViewing = (): boolean => dialog.open;

document.addEventListener("keydown", (event) => dialog.open && controls?.onKey(event));
part("close").addEventListener("click", () => dialog.close());
