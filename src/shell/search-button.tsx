import { Box, Button, Text } from '@chakra-ui/react';
import { Search } from 'lucide-react';
import { type ComponentType, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { onDemand } from '@/ui/on-demand';
import { hasModifier, isTyping, useKeys } from '@/ui/use-keys';

import { Keys, PALETTE_KEYS } from './key-names';
import type { PaletteProps } from './palette/palette';

const ShortcutsDialog = onDemand(() => import('./shortcuts-dialog'));

/** The header's search box, and the keys that work on every page. */
export function SearchButton({ Palette }: { Palette: ComponentType<PaletteProps> }) {
  const { t } = useTranslation();
  const [shown, setShown] = useState<'palette' | 'shortcuts'>();
  const close = () => setShown(undefined);

  function search() {
    const listSearch = document.querySelector<HTMLInputElement>('main [type=search]');
    if (!listSearch) setShown('palette');
    listSearch?.focus();
    listSearch?.select();
  }

  useKeys((event) => {
    const isBare = !hasModifier(event) && !isTyping(event);
    if ((event.ctrlKey || event.metaKey) && /^k$/i.test(event.key)) setShown('palette');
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
        onClick={() => setShown('palette')}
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
        <Palette onClose={close} onShowShortcuts={() => setShown('shortcuts')} />
      )}
      {shown === 'shortcuts' && <ShortcutsDialog onClose={close} />}
    </>
  );
}
