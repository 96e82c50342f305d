import { Box, Flex } from '@chakra-ui/react';
import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import type { TextKey } from '@/i18n/texts';

import { Time } from './values';

export interface Step {
  label: TextKey;
  at: string | null | undefined;
  /** For a step whose time of day is not known. */
  dateOnly?: boolean;
  /** Defaults to true. */
  isDone?: boolean;
  content?: ReactNode;
}

/** What has happened to a record and what is still to come, in order. */
export function Timeline({ steps }: { steps: Step[] }) {
  const { t } = useTranslation();
  return (
    <Box as="ol" px="4" py="1" divideY="1px" divideColor="border.muted">
      {steps.map(({ label, at, dateOnly, isDone = true, content }, index) => (
        <Flex as="li" key={index} align="center" wrap="wrap" columnGap="3" minH="10" py="1.5">
          <Box
            role="img"
            aria-label={t(isDone ? 'app.global.step_done' : 'app.global.step_to_come')}
            color={isDone ? 'brand.fg' : 'fg.subtle'}
          >
            {isDone ? <CircleCheck /> : <CircleDashed />}
          </Box>
          <Box w="40" fontWeight="medium">
            {t(label)}
          </Box>
          <Box flex="1 1 8rem" overflowWrap="anywhere">
            {content}
          </Box>
          <Box color="fg.muted">
            <Time value={at} dateOnly={dateOnly} />
          </Box>
        </Flex>
      ))}
    </Box>
  );
}
