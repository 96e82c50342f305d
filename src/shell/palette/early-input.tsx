import { Box } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { Input } from '@/ui/controls/input';

import type { PaletteProps } from './palette';

/** Takes the keys while the palette's code loads, so that a quick paste and Enter are not lost. */
export function EarlyInput({ typed, onType, onClose }: PaletteProps) {
  const { t } = useTranslation();
  return (
    <Box
      asChild
      position="fixed"
      top="16"
      insetX="0"
      w="min(42rem, 100vw - 2rem)"
      h="12"
      mx="auto"
      shadow="lg"
    >
      <Input
        autoFocus
        aria-label={t('admin.palette.title')}
        placeholder={t('admin.palette.hint')}
        value={typed.text}
        onChange={({ target }) => onType({ text: target.value })}
        onKeyDown={({ key }) => {
          if (key === 'Enter') onType({ ...typed, isEnterWaiting: true });
          if (key === 'Escape') onClose();
        }}
      />
    </Box>
  );
}
