import { Box, Button, Text } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { type ComponentType, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { onDemand } from '@/ui/on-demand';
import { hasModifier, isTyping, useKeys } from '@/ui/use-keys';

import { isPaletteShortcut, Keys, PALETTE_KEYS } from './key-names';
import type { PaletteProps, Typed } from './palette/palette';

const ShortcutsDialog = onDemand(() => import('./shortcuts-dialog'));

/** The header's search box, and the keys that work on every page. */
export function SearchButton({ Palette }: { Palette: ComponentType<PaletteProps> }) {
  const { t } = useTranslation();
  const [shown, setShown] = useState<'palette' | 'shortcuts'>();
  const [opener, setOpener] = useState<Element | null>(null);
  const [typed, setTyped] = useState<Typed>({ text: '' });
  function close() {
    setShown(undefined);
    setTyped({ text: '' });
  }

  function openPalette() {
    setOpener(document.activeElement);
    setShown('palette');
  }

  function search() {
    const listSearch = document.querySelector<HTMLInputElement>('main [type=search]');
    if (!listSearch) openPalette();
    listSearch?.focus();
    listSearch?.select();
  }

  useKeys((event) => {
    const isBare = !hasModifier(event) && !isTyping(event);
    if (isPaletteShortcut(event)) openPalette();
    else if (isBare && event.key === '?') setShown('shortcuts');
    else if (isBare && event.key === '/') search();
    else return;
    event.preventDefault();
  });

  return (
    <>
      <Button
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        flex="1"
        minW="0"
        maxW="sm"
        px="2.5"
        bg="bg.subtle"
        color="fg.muted"
        fontWeight="normal"
        onClick={openPalette}
      >
        <Search />
        <Text as="span" flex="1" textAlign="start" lineHeight="tall" truncate>
          {t('admin.palette.title')}
        </Text>
        <Box as="span" hideBelow="md" aria-hidden>
          <Keys names={PALETTE_KEYS} />
        </Box>
      </Button>
      {shown === 'palette' && (
        <Palette
          opener={opener}
          typed={typed}
          onType={setTyped}
          onClose={close}
          onShowShortcuts={() => setShown('shortcuts')}
        />
      )}
      {shown === 'shortcuts' && <ShortcutsDialog onClose={close} />}
    </>
  );
}
