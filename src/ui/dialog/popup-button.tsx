import { Button, type ButtonProps } from '@chakra-ui/react';
import { type ReactNode, useId, useState } from 'react';

/** What a menu or a popover needs to stand by its button. */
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
    // The focus went with the popup, unless a click put it somewhere else.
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
