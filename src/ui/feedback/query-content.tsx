import { Flex, Skeleton, Stack, Text } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { describeFailure } from '@/i18n/describe-failure';

import { Button } from '../controls/button';
import { LoadError } from './load-error';

interface QueryContentProps<Data> {
  query: UseQueryResult<Data>;
  skeleton: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A query's skeleton, error or data. A failed refetch keeps the data, and any form in it, mounted. */
export function QueryContent<Data>({ query, skeleton, children }: QueryContentProps<Data>) {
  const { t } = useTranslation();
  if (query.data !== undefined) {
    return (
      <>
        <RefreshError query={query} />
        {children(query.data)}
      </>
    );
  }
  if (query.isError) return <LoadError error={query.error} onRetry={query.refetch} />;
  return (
    <div role="status" aria-label={t('app.global.loading')}>
      {skeleton}
    </div>
  );
}

/** An inline error, for content that can render without the failed query. */
export function RefreshError({ query }: { query: UseQueryResult }) {
  const { t } = useTranslation();
  if (!query.isError) return null;
  return (
    <Flex
      role="status"
      align="center"
      justify="space-between"
      gap="3"
      px="4"
      py="2"
      bg="orange.subtle"
      color="orange.fg"
      rounded="l1"
    >
      <Text>
        {t(query.data === undefined ? 'app.global.lookup_failed' : 'app.global.refresh_failed')}{' '}
        {describeFailure(query.error)}
      </Text>
      <Button isSmall isLoading={query.isFetching} onClick={() => void query.refetch()}>
        {t('app.global.retry')}
      </Button>
    </Flex>
  );
}

export const SkeletonRows = ({ count, height = '4' }: { count: number; height?: string }) => (
  <Stack gap="4" p="4">
    {Array.from({ length: count }, (_, row) => (
      <Skeleton key={row} height={height} />
    ))}
  </Stack>
);
