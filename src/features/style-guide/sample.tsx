import { Flex } from '@chakra-ui/react';
import { t } from 'i18next';
import type { ReactNode } from 'react';

import { toastSuccess } from '@/ui/feedback/toast';
import { SectionCard } from '@/ui/layout/section-card';

/** Shows a shared component's states, titled with its name in the code. */
export const Sample = ({
  name,
  isFlush,
  children,
}: {
  name: string;
  isFlush?: boolean;
  children: ReactNode;
}) => (
  <SectionCard title={name}>
    {isFlush ? (
      children
    ) : (
      <Flex align="center" wrap="wrap" gap="3" p="4">
        {children}
      </Flex>
    )}
  </SectionCard>
);

/** What a sample's button does in place of a write. */
export const pretend = () => toastSuccess(t('admin.style_guide.pretended'));
