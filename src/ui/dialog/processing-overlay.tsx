import { Center, HStack, Spinner } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

/** Covers the nearest positioned parent. It fades in late, so a quick answer shows no flicker. */
export function ProcessingOverlay() {
  const { t } = useTranslation();
  return (
    <Center
      position="absolute"
      inset="0"
      alignItems="start"
      pt="16"
      bg="bg.panel/60"
      pointerEvents="none"
      animation="fade-in 150ms 300ms both"
    >
      <HStack role="status" px="3" py="2" bg="bg.panel" borderWidth="1px" rounded="l2" shadow="md">
        <Spinner size="xs" color="brand.fg" />
        {t('app.global.processing')}
      </HStack>
    </Center>
  );
}
