import { Box, Flex, HStack, Text } from '@chakra-ui/react';
import type { LinkOptions } from '@tanstack/react-router';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import type { TextKey } from '@/i18n/texts';
import { Button } from '@/ui/controls/button';
import { ErrorBoundary } from '@/ui/feedback/error-boundary';
import { Detail, Details } from '@/ui/values/details';
import { TextLink } from '@/ui/values/text';

export interface PreviewPanelProps {
  name: string;
  link: LinkOptions | undefined;
  /** Undefined once the row has left the page. */
  facts: { header: TextKey; value: ReactNode }[] | undefined;
  actions: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Lies over the side of the page. It is no dialog, so the list keeps the focus and its keys. */
export default function PreviewPanel({
  name,
  link,
  facts,
  actions,
  onClose,
  children,
}: PreviewPanelProps) {
  const { t } = useTranslation();
  return (
    <Box
      as="section"
      aria-label={t('admin.list.preview')}
      data-screen-only
      position="fixed"
      top="{sizes.header}"
      bottom="0"
      insetEnd="0"
      zIndex="docked"
      w="min(24rem, 100vw)"
      overflowY="auto"
      bg="bg.panel"
      borderStartWidth="1px"
      shadow="lg"
    >
      <Flex align="start" justify="space-between" gap="2" ps="4" pe="2" pt="3">
        <Box
          as="h2"
          aria-live="polite"
          pt="1"
          textStyle="md"
          fontWeight="semibold"
          overflowWrap="anywhere"
        >
          {link ? <TextLink {...link}>{name}</TextLink> : name}
        </Box>
        <Button isIcon variant="ghost" aria-label={t('app.global.close')} onClick={onClose}>
          <X />
        </Button>
      </Flex>
      <HStack wrap="wrap" px="4" pt="2" _empty={{ display: 'none' }}>
        {actions}
      </HStack>
      <ErrorBoundary>
        <Box px="4" pt="4" _empty={{ display: 'none' }}>
          {children}
        </Box>
        {facts ? (
          <Details>
            {facts.map(({ header, value }, index) => (
              <Detail key={index} label={t(header)}>
                {value}
              </Detail>
            ))}
          </Details>
        ) : (
          <Text role="status" p="4" color="fg.muted">
            {t('admin.list.preview_gone')}
          </Text>
        )}
      </ErrorBoundary>
    </Box>
  );
}
