import { type MouseEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

/** For a form that a button opens in its card. Spread `button` on that button. */
export function useInlineForm(preload: () => void) {
  const [isOpen, setOpen] = useState(false);
  const ref = useRef<HTMLButtonElement>(null);

  function close() {
    flushSync(() => setOpen(false));
    // Return the focus to the button, unless the user has moved on during a save.
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  }

  const button = {
    ref,
    'aria-disabled': isOpen,
    // Turns the letter keys off, because typing may begin before the form's code has loaded.
    'data-writing': isOpen || undefined,
    onPointerEnter: preload,
    onFocus: preload,
    onClick: () => setOpen(true),
    // The second click of a double click would take the focus from the field.
    onMouseDown: (event: MouseEvent) => isOpen && event.preventDefault(),
  };
  return { isOpen, close, button };
}
