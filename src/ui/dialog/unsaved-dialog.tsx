import { Dialog } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { Button } from '../controls/button';
import { Modal } from './modal';

interface UnsavedDialogProps {
  text?: string;
  leaveLabel: string;
  onStay: () => void;
  onLeave: () => void;
}

export default function UnsavedDialog({ text, leaveLabel, onStay, onLeave }: UnsavedDialogProps) {
  const { t } = useTranslation();
  return (
    <Modal role="alertdialog" title={t('app.global.unsaved.title')} onDismiss={onStay}>
      <Dialog.Body>
        <Dialog.Description>{text ?? t('app.global.unsaved.text')}</Dialog.Description>
      </Dialog.Body>
      <Dialog.Footer>
        <Button onClick={onStay}>{t('app.global.cancel')}</Button>
        <Button variant="solid" color="red" onClick={onLeave}>
          {leaveLabel}
        </Button>
      </Dialog.Footer>
    </Modal>
  );
}
