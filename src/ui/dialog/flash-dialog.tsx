import { Box, Dialog } from '@chakra-ui/react';
import { CircleAlert, CircleCheck } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';

import { Modal } from './modal';

const SHOWN_FOR_MS = 1500;

export interface Flash {
  title: string;
  text: string;
  isError?: boolean;
}

/** Shows the result of a save, and closes by itself. */
export function FlashDialog({ title, text, isError, onClose }: Flash & { onClose: () => void }) {
  const close = useEffectEvent(onClose);
  useEffect(() => {
    const timer = setTimeout(close, SHOWN_FOR_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <Modal role="alertdialog" size="xs" title={title} onDismiss={onClose}>
      <Dialog.Body display="flex" alignItems="center" gap="2" pb="6">
        <Box color={isError ? 'fg.error' : 'brand.fg'}>
          {isError ? <CircleAlert /> : <CircleCheck />}
        </Box>
        <Dialog.Description>{text}</Dialog.Description>
      </Dialog.Body>
    </Modal>
  );
}
