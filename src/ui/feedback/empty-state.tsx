import { Center, Stack, Text } from '@chakra-ui/react';
import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  description?: string;
  action?: ReactNode;
  isError?: boolean;
}

export function EmptyState({
  icon: Icon = Inbox,
  title,
  description,
  action,
  isError,
}: EmptyStateProps) {
  return (
    <Stack
      role={isError ? 'alert' : undefined}
      align="center"
      justify="center"
      gap="1"
      px="4"
      py="8"
      textAlign="center"
      flex="1"
    >
      <Center
        boxSize="10"
        mb="2"
        rounded="full"
        bg={isError ? 'red.subtle' : 'bg.muted'}
        color={isError ? 'red.fg' : 'fg.muted'}
      >
        <Icon />
      </Center>
      <Text fontWeight="medium">{title}</Text>
      {description && (
        <Text color="fg.muted" maxW="md" overflowWrap="anywhere">
          {description}
        </Text>
      )}
      {action && (
        <Center mt="3" gap="2">
          {action}
        </Center>
      )}
    </Stack>
  );
}
