/** Where the focus goes when the control that had it is gone. */
export const focusHome = () => document.querySelector('main');

/** Waits until a click has ended, because a new error message could move the clicked button. */
export function afterClick(action: () => void) {
  if (!document.querySelector(':active')) action();
  else window.addEventListener('mouseup', () => setTimeout(action), { once: true });
}
