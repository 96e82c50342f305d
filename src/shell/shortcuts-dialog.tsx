import { Button, Dialog, Flex } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { Modal } from '@/ui/dialog/modal';

import { Keys, PALETTE_KEYS } from './key-names';

const SHORTCUTS = [
  ['palette', PALETTE_KEYS],
  ['search', ['/']],
  ['move', ['↑', '↓']],
  ['open', ['Enter']],
  ['select', ['X']],
  ['range', ['Shift']],
  ['close', ['Esc']],
  ['help', ['?']],
] as const;

export default function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Modal title={t('admin.shortcuts.title')} onDismiss={onClose}>
      <Dialog.Body as="dl" divideY="1px">
        {SHORTCUTS.map(([name, keys]) => (
          <Flex key={name} align="center" justify="space-between" gap="4" py="2">
            <dt>{t(`admin.shortcuts.${name}`)}</dt>
            <dd>
              <Keys names={keys} />
            </dd>
          </Flex>
        ))}
      </Dialog.Body>
      <Dialog.Footer>
        <Button onClick={onClose}>{t('app.global.close')}</Button>
      </Dialog.Footer>
    </Modal>
  );
}
