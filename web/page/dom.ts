export const part = (id: string) => find(document, `#${id}`, HTMLElement);
export const input = (id: string) => find(document, `#${id}`, HTMLInputElement);
export const select = (id: string) => find(document, `#${id}`, HTMLSelectElement);
export const textArea = (id: string) => find(document, `#${id}`, HTMLTextAreaElement);

/** Strings among the children become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Keeps the user's choice if it is still on offer. */
export function offer(list: HTMLSelectElement, names: string[], usual: string): void {
  const chosen = names.includes(list.value) ? list.value : usual;
  list.replaceChildren(...names.map((name) => new Option(name, name, false, name === chosen)));
}

export function say(words: string, isError = false): void {
  part("message").textContent = words;
  part("message").classList.toggle("error", isError);
}

/** Whatever goes wrong in a user's action is shown, and changes nothing. */
export async function guarded(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) say((error as Error).message, true);
  }
}

export function on(id: string, type: string, action: () => unknown): void {
  part(id).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    say("");
    void guarded(action);
  });
}
