import { Button, type ButtonProps } from '@chakra-ui/react';
import { type ReactNode, useState } from 'react';

interface DialogButtonProps extends ButtonProps {
  dialog: (close: () => void) => ReactNode;
}

/** The dialog goes when the button does. To take only the button away, make it `hidden`. */
export function DialogButton({ dialog, ...button }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}
