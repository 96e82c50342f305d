import { HStack, type StackProps } from '@chakra-ui/react';

import { getConfig } from '@/lib/config';

export const Brand = ({ markOnly, ...stack }: StackProps & { markOnly?: boolean }) => (
  <HStack gap="2.5" textStyle="md" fontWeight="semibold" letterSpacing="tight" {...stack}>
    <img src="/favicon.svg" alt="" width={24} height={24} />
    {!markOnly && getConfig().brand}
  </HStack>
);
