import { Search } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/controls/button';
import { type OnDemand, onDemand } from '@/ui/feedback/on-demand';
import { hasModifier, isTyping, useKeys } from '@/ui/hooks/use-keys';

import { isPaletteShortcut, Keys, PALETTE_KEYS } from './key-names';
import type { PaletteProps, Typed } from './palette/palette';
import styles from './shell.module.css';

const ShortcutsDialog = onDemand(() => import('./shortcuts-dialog'));

/** The header's search box, and the keys that work on every page. */
export function SearchButton({ Palette }: { Palette: OnDemand<PaletteProps> }) {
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
    if (hasModifier(event)) Palette.preload();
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
        className={styles.search}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onPointerEnter={Palette.preload}
        onClick={openPalette}
      >
        <Search />
        <span className={styles.searchHint}>{t('admin.palette.title')}</span>
        <span className={styles.wideOnly} aria-hidden>
          <Keys names={PALETTE_KEYS} />
        </span>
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
