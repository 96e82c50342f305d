import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';

/** For a form that a button opens in its card. Spread `button` on that button. */
export function useInlineForm() {
  const [isOpen, setOpen] = useState(false);
  const ref = useRef<HTMLButtonElement>(null);

  function close() {
    // The button is hidden until this has rendered.
    flushSync(() => setOpen(false));
    // The user may have moved on during a save.
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  }

  return { isOpen, close, button: { ref, hidden: isOpen, onClick: () => setOpen(true) } };
}
