import { HStack } from '@chakra-ui/react';

import { getConfig } from '@/lib/config';

export const Brand = ({ markOnly }: { markOnly?: boolean }) => (
  <HStack gap="2.5" textStyle="md" fontWeight="semibold" letterSpacing="tight">
    <img src="/favicon.svg" alt="" width={24} height={24} />
    {!markOnly && getConfig().brand}
  </HStack>
);
