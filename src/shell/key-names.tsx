import { chakra } from '@chakra-ui/react';

export const PALETTE_KEYS = [/Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : 'Ctrl', 'K'];

export const isPaletteShortcut = ({
  ctrlKey,
  metaKey,
  key,
}: Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'key'>) => (ctrlKey || metaKey) && /^k$/i.test(key);

export const Keys = ({ names }: { names: readonly string[] }) => (
  <chakra.span display="inline-flex" gap="1" flexShrink="0">
    {names.map((name) => (
      <chakra.kbd
        key={name}
        minW="5"
        px="1"
        bg="bg.muted"
        borderWidth="1px"
        rounded="l1"
        color="fg.muted"
        fontFamily="body"
        textStyle="xs"
        fontWeight="normal"
        textAlign="center"
      >
        {name}
      </chakra.kbd>
    ))}
  </chakra.span>
);
