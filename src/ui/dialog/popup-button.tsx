import { type ReactNode, useId, useState } from 'react';

import { Button, type ButtonProps } from '../controls/button';

/** The props that anchor a menu or a popover to its button. */
export interface Popup {
  triggerId: string;
  close: () => void;
}

interface PopupButtonProps extends ButtonProps {
  /** Rendered only while open, so its code can load on demand. */
  popup: (popup: Popup) => ReactNode;
}

export function PopupButton({ popup, ...button }: PopupButtonProps) {
  const triggerId = useId();
  const [isOpen, setOpen] = useState(false);

  function close() {
    setOpen(false);
    // Return the focus to the button, unless a click has moved it elsewhere.
    requestAnimationFrame(() => {
      if (document.activeElement === document.body)
        document.getElementById(triggerId)?.focus({ preventScroll: true });
    });
  }

  return (
    <>
      <Button
        aria-haspopup="dialog"
        {...button}
        id={triggerId}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && popup({ triggerId, close })}
    </>
  );
}
