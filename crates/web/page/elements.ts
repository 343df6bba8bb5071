// Finding the page's elements, and the kinds of button that it has.

export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

export const screen = element("screen", HTMLCanvasElement);

/** Changes text only if it is new, so that a screen reader does not say it again. */
export function setText(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setPressed(button: HTMLButtonElement, isPressed: boolean): void {
  const value = String(isPressed);
  if (button.getAttribute("aria-pressed") !== value) button.setAttribute("aria-pressed", value);
}

/** Tells `report` when the button is pressed and released, by finger, mouse or key. */
export function onHold(button: HTMLButtonElement, report: (isDown: boolean) => void): void {
  const set = (isDown: boolean): void => {
    if (button.classList.contains("held") !== isDown) report(button.classList.toggle("held"));
  };
  button.addEventListener("pointerdown", (event) => {
    button.setPointerCapture(event.pointerId);
    set(true);
  });
  for (const type of ["keydown", "keyup"] as const) {
    button.addEventListener(type, (event) => {
      if (event.key !== " " && event.key !== "Enter") return;
      event.preventDefault();
      set(type === "keydown");
    });
  }
  for (const type of ["lostpointercapture", "blur"]) button.addEventListener(type, () => { set(false); });
  // A screen reader sends only a click.
  button.addEventListener("click", (event) => {
    if (event.detail === 0) [true, false].forEach(set);
  });
  // A press must neither take the keys from the MSX nor, if it is long, open a menu.
  for (const type of ["mousedown", "contextmenu"]) {
    button.addEventListener(type, (event) => { event.preventDefault(); });
  }
}
