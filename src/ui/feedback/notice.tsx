import { Alert } from '@chakra-ui/react';
import type { ReactNode } from 'react';

interface NoticeProps {
  status: 'error' | 'warning' | 'info';
  title?: string;
  children: ReactNode;
}

export const Notice = ({ status, title, children }: NoticeProps) => (
  <Alert.Root
    status={status}
    role={status === 'error' ? 'alert' : 'status'}
    px="3"
    py="2.5"
    gap="2"
  >
    <Alert.Indicator boxSize="4" mt="0.5" />
    <Alert.Content gap="0" overflowWrap="anywhere">
      {title && <Alert.Title>{title}</Alert.Title>}
      <Alert.Description>{children}</Alert.Description>
    </Alert.Content>
  </Alert.Root>
);
