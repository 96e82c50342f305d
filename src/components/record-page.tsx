import { Button, Grid, Skeleton, Stack } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { FileQuestion } from 'lucide-react';
import { Children, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { hasStatus } from '@/lib/failure';
import { EmptyState } from '@/ui/empty-state';
import { ErrorBoundary } from '@/ui/error-boundary';
import { type Crumb, Page } from '@/ui/page';
import { QueryContent } from '@/ui/query-content';
import { Panel } from '@/ui/section-card';

import { useRememberVisit } from './search/recent-records';

interface RecordPageProps<Data> {
  /** A disabled query means a malformed id, which is not found either. */
  query: UseQueryResult<Data>;
  list: Crumb;
  /** What the record is called until it has loaded. */
  kind: string;
  notFoundText: string;
  /** `detail` tells the record from its namesakes among the recent ones. */
  header: (record: Data) => {
    title: string;
    detail?: string;
    status?: ReactNode;
    actions?: ReactNode;
  };
  children: (record: Data) => ReactNode;
}

/** The page of one record, in each of its states: loading, failed, not found and shown. */
export function RecordPage<Data>({
  query,
  list,
  kind,
  notFoundText,
  header,
  children,
}: RecordPageProps<Data>) {
  const { t } = useTranslation();
  const heading = query.data === undefined ? undefined : header(query.data);
  useRememberVisit(heading?.title, heading?.detail);

  if (!query.isEnabled || (!query.data && hasStatus(query.error, 404))) {
    const back = (
      <Button asChild>
        <Link {...list.link}>{t('app.global.back_to_list')}</Link>
      </Button>
    );
    return (
      <Page title={kind} parents={[list]}>
        <Panel>
          <EmptyState icon={FileQuestion} title={notFoundText} action={back} />
        </Panel>
      </Page>
    );
  }

  return (
    <Page title={kind} parents={[list]} {...heading}>
      <QueryContent query={query} skeleton={<RecordSkeleton />}>
        {children}
      </QueryContent>
    </Page>
  );
}

/** Two `CardStack`s: a wide one, and a narrow one beside it where there is room. */
export const CardColumns = ({ children }: { children: ReactNode }) => (
  <Grid
    templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(20rem, 36%)' }}
    gap="4"
    alignItems="start"
  >
    {children}
  </Grid>
);

/** Each card gets a boundary here too, since it may throw before it has drawn its own. */
export const CardStack = ({ children }: { children: ReactNode }) => (
  <Stack gap="4">
    {Children.map(children, (card) => (
      <ErrorBoundary>{card}</ErrorBoundary>
    ))}
  </Stack>
);

const RecordSkeleton = () => (
  <Stack gap="4">
    <Skeleton h="20" rounded="l3" />
    <CardColumns>
      <Skeleton h="96" rounded="l3" />
      <Skeleton h="96" rounded="l3" />
    </CardColumns>
  </Stack>
);
