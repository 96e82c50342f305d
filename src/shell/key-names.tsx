import type { KeyboardEvent } from 'react';

import styles from './shell.module.css';

export const PALETTE_KEYS = [/Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl', 'K'];

export const isPaletteShortcut = ({
  ctrlKey,
  metaKey,
  key,
}: Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'key'>) => (ctrlKey || metaKey) && /^k$/i.test(key);

export const Keys = ({ names }: { names: readonly string[] }) => (
  <span className={styles.keys}>
    {names.map((name) => (
      <kbd key={name}>{name}</kbd>
    ))}
  </span>
);
