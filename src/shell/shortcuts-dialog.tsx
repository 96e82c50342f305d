import { Box, Dialog, Flex } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { ACTION_KEYS } from '@/components/actions/action-keys';
import type { TextKey } from '@/i18n/texts';
import { Button } from '@/ui/controls/button';
import { Modal } from '@/ui/dialog/modal';

import { Keys, PALETTE_KEYS } from './key-names';

const SHORTCUTS: [title: TextKey, [TextKey, readonly string[]][]][] = [
  [
    'admin.shortcuts.anywhere',
    [
      ['admin.shortcuts.palette', PALETTE_KEYS],
      ['admin.shortcuts.close', ['Esc']],
      ['admin.shortcuts.help', ['?']],
    ],
  ],
  [
    'admin.shortcuts.in_list',
    [
      ['admin.shortcuts.search', ['/']],
      ['admin.shortcuts.move', ['↑', '↓']],
      ['admin.shortcuts.open', ['Enter']],
      ['admin.shortcuts.preview', ['Space']],
      ['admin.shortcuts.select', ['X']],
      ['admin.shortcuts.range', ['Shift']],
    ],
  ],
  [
    'admin.shortcuts.on_record',
    [
      ['admin.shortcuts.next', ['J']],
      ['admin.shortcuts.previous', ['K']],
      ...Object.entries(ACTION_KEYS).map(([key, label]): [TextKey, string[]] => [label, [key]]),
    ],
  ],
];

export default function ShortcutsDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Modal title={t('admin.shortcuts.title')} size="lg" onDismiss={onClose}>
      <Dialog.Body columnCount={{ sm: 2 }} columnGap="8">
        {SHORTCUTS.map(([title, shortcuts]) => (
          <Box key={title} breakInside="avoid" pb="3">
            <Box as="h3" py="1" color="fg.muted" textStyle="xs" fontWeight="medium">
              {t(title)}
            </Box>
            <Box as="dl" divideY="1px">
              {shortcuts.map(([label, keys]) => (
                <Flex key={label} align="center" justify="space-between" gap="4" py="2">
                  <dt>{t(label)}</dt>
                  <dd>
                    <Keys names={keys} />
                  </dd>
                </Flex>
              ))}
            </Box>
          </Box>
        ))}
      </Dialog.Body>
      <Dialog.Footer>
        <Button onClick={onClose}>{t('app.global.close')}</Button>
      </Dialog.Footer>
    </Modal>
  );
}
