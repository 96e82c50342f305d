import { Box, HStack, Stack, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { menuFor } from '@/session/menu';

/** Previews the sidebar that a user with these capabilities would see. */
export function MenuPreview({ capabilities }: { capabilities: string[] }) {
  const { t } = useTranslation();

  return (
    <Box
      as="section"
      aria-label={t('admin.roles.preview')}
      p="3"
      rounded="l3"
      bg="sidebar"
      color="sidebar.fg"
      fontSize="table"
    >
      <Text mb="2" textStyle="xs">
        {t('admin.roles.preview')}
      </Text>
      <Stack as="ul" gap="2.5">
        {menuFor({ capabilities }).map(({ label, icon: Icon, entries }) => (
          <li key={label}>
            <HStack color="white" fontWeight="medium">
              <Icon />
              {t(label)}
            </HStack>
            {entries.some((entry) => entry.label !== label) && (
              <Text ps="6" textStyle="xs">
                {entries.map((entry) => t(entry.label)).join(' · ')}
              </Text>
            )}
          </li>
        ))}
      </Stack>
    </Box>
  );
}
