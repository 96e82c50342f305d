import { Center, Grid, SimpleGrid, Skeleton, Stack } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import { FileQuestion } from 'lucide-react';
import { Children, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { isNotFound } from '@/lib/failure';
import { hasUnsavedChanges } from '@/lib/unsaved';
import { ButtonLink } from '@/ui/controls/button';
import { EmptyState } from '@/ui/feedback/empty-state';
import { ErrorBoundary } from '@/ui/feedback/error-boundary';
import { QueryContent } from '@/ui/feedback/query-content';
import { Card } from '@/ui/layout/card';
import { type Crumb, Page } from '@/ui/layout/page';

import { TrailPager } from './list/trail-pager';
import { RememberVisit } from './search/recent-records';

interface RecordPageProps<Data> {
  /** A disabled query means a malformed id, which is shown as not found. */
  query: UseQueryResult<Data>;
  list?: Crumb;
  /** The title while the record loads. */
  kind: string;
  notFoundText: string;
  /** Opens over the page when there is no such record. */
  notFoundDialog?: ReactNode;
  /** `detail` distinguishes records of the same name in the list of recent ones. */
  header: (record: Data) => {
    title: string;
    detail?: string;
    status?: ReactNode;
    actions?: ReactNode;
    index?: ReactNode;
  };
  children: (record: Data) => ReactNode;
}

/** The page of one record, in each of its states: loading, failed, not found and shown. */
export function RecordPage<Data>({
  query,
  list,
  kind,
  notFoundText,
  notFoundDialog,
  header,
  children,
}: RecordPageProps<Data>) {
  const { t } = useTranslation();
  const heading = query.data === undefined ? undefined : header(query.data);

  const parents = list && [list];
  // Keep showing a deleted record if it has unsaved input.
  const isGone = isNotFound(query.error) && !(query.data && hasUnsavedChanges());

  if (!query.isEnabled || isGone) {
    const back = list && <ButtonLink {...list.link}>{t('app.global.back_to_list')}</ButtonLink>;
    return (
      <Page title={kind} parents={parents} pager={<TrailPager />}>
        <Card>
          <EmptyState icon={FileQuestion} title={notFoundText} action={back} />
        </Card>
        {notFoundDialog}
      </Page>
    );
  }

  return (
    <Page title={kind} parents={parents} pager={<TrailPager />} {...heading}>
      {heading && <RememberVisit title={heading.title} detail={heading.detail} />}
      <QueryContent query={query} skeleton={<RecordSkeleton />}>
        {children}
      </QueryContent>
    </Page>
  );
}

/** Two `CardStack`s: the main one, and a narrow one of facts beside it where there is room. */
export const CardColumns = ({ children }: { children: ReactNode }) => (
  <Grid
    templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) minmax(20rem, 28%)' }}
    gap="4"
    alignItems="start"
  >
    {children}
  </Grid>
);

interface CardRowProps {
  /** The cards' relative widths on a wide screen. Equal by default. */
  shares?: number[];
  children: ReactNode;
}

/** Cards of one height, side by side where there is room. */
export const CardRow = ({ shares, children }: CardRowProps) => (
  <SimpleGrid
    columns={{ base: 1, md: 2 }}
    xl={{
      gridTemplateColumns: Children.toArray(children)
        .map((_, index) => `minmax(0, ${shares?.[index] ?? 1}fr)`)
        .join(' '),
    }}
    gap="4"
  >
    {withBoundaries(children)}
  </SimpleGrid>
);

export const CardStack = ({ children }: { children: ReactNode }) => (
  <Stack gap="4">{withBoundaries(children)}</Stack>
);

/** A card may throw before it renders its own error boundary, so wrap it in another. */
const withBoundaries = (cards: ReactNode) =>
  Children.map(cards, (card) => card && <ErrorBoundary>{card}</ErrorBoundary>);

function RecordSkeleton() {
  const { t } = useTranslation();
  return (
    <Stack gap="4">
      <Center h="20" rounded="l3" bg="bg.muted" color="fg.muted">
        {t('app.global.loading')}
      </Center>
      <CardColumns>
        <Skeleton h="96" rounded="l3" />
        <Skeleton h="96" rounded="l3" />
      </CardColumns>
    </Stack>
  );
}
