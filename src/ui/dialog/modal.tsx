import { Dialog, Portal } from '@chakra-ui/react';
import { dialogSlotRecipe } from '@chakra-ui/react/theme';
import { type ReactNode, useState } from 'react';

import { focusHome } from '../hooks/focus';

interface ModalProps extends Pick<Dialog.RootProps, 'role' | 'size' | 'closeOnInteractOutside'> {
  title: string;
  hideTitle?: boolean;
  /** Called on Escape and on a click outside. Without it, neither does anything. */
  onDismiss?: () => void;
  /** Hides the page behind it, instead of dimming it. */
  coversPage?: boolean;
  /** The element to focus on close. Defaults to the one that had the focus on opening. */
  opener?: Element | null;
  children: ReactNode;
}

/** A dialog that is open for as long as it is rendered, so each opening starts clean. */
export function Modal({
  title,
  hideTitle,
  onDismiss,
  coversPage,
  opener: given,
  size = 'sm',
  children,
  ...root
}: ModalProps) {
  // Read before any field inside can take the focus.
  const [opener] = useState(given ?? document.activeElement);
  return (
    <Dialog.Root
      finalFocusEl={() =>
        opener instanceof HTMLElement && opener.isConnected ? opener : focusHome()
      }
      recipe={dialogSlotRecipe}
      size={size}
      open
      onOpenChange={() => onDismiss?.()}
      {...root}
    >
      <Portal>
        <Dialog.Backdrop bg={coversPage ? 'bg.canvas' : undefined} />
        <Dialog.Positioner>
          <Dialog.Content mx="4" minW="0" borderWidth="1px">
            <Dialog.Header pb="1" srOnly={hideTitle}>
              <Dialog.Title textStyle="md">{title}</Dialog.Title>
            </Dialog.Header>
            {children}
          </Dialog.Content>
        </Dialog.Positioner>
      </Portal>
    </Dialog.Root>
  );
}
