/** Where the focus goes when the control that had it is gone. */
export const focusHome = () => document.querySelector('main');

/** An error that appeared in the middle of a click would move the button from under it. */
export function afterClick(action: () => void) {
  if (!document.querySelector(':active')) action();
  else window.addEventListener('mouseup', () => setTimeout(action), { once: true });
}
