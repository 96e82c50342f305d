import { Kbd, Span } from '@chakra-ui/react';
import type { KeyboardEvent } from 'react';

export const PALETTE_KEYS = [/Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl', 'K'];

export const isPaletteShortcut = ({
  ctrlKey,
  metaKey,
  key,
}: Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'key'>) => (ctrlKey || metaKey) && /^k$/i.test(key);

export const Keys = ({ names }: { names: readonly string[] }) => (
  <Span display="inline-flex" gap="1">
    {names.map((name) => (
      <Kbd
        key={name}
        minW="5"
        px="1"
        bg="bg.muted"
        borderWidth="1px"
        rounded="l1"
        color="fg.muted"
        fontFamily="body"
        textStyle="xs"
        textAlign="center"
      >
        {name}
      </Kbd>
    ))}
  </Span>
);
