// The message over the bottom of the picture.

import { element, screen } from "./elements";

const BRIEF_MILLISECONDS = 8000;

const box = element("notice", HTMLDivElement);
const text = element("notice-text", HTMLParagraphElement);
let timer: number | undefined;
let isWarning = false;

function show(message: string): void {
  clearTimeout(timer);
  box.hidden = false;
  text.textContent = message;
}

/** Takes the message away. If one is given, any other stays. */
export function hide(message?: string): void {
  if (message !== undefined && message !== text.textContent) return;
  box.hidden = true;
  isWarning = false;
}

/** Shows a message for a moment, unless a warning is there. */
export function tell(message: string): void {
  if (isWarning) return;
  show(message);
  timer = window.setTimeout(hide, BRIEF_MILLISECONDS);
}

/** Shows a message until it is closed. */
export function warn(message: string): void {
  show(message);
  isWarning = true;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

export function warnOf(error: unknown): void {
  warn(messageOf(error));
}

element("notice-close", HTMLButtonElement).addEventListener("click", () => {
  hide();
  screen.focus();
});
