import { Flex } from '@chakra-ui/react';
import { t } from 'i18next';
import type { ReactNode } from 'react';

import { toastSuccess } from '@/ui/feedback/toast';
import { SectionCard } from '@/ui/layout/section-card';

/** One shared piece in its states, under the name that the code knows it by. */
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
