import { Box, Flex, Skeleton } from '@chakra-ui/react';
import type { UseQueryResult } from '@tanstack/react-query';
import { Link, type LinkOptions, linkOptions } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { useListPayouts } from '@/api/generated/affiliates';
import type { Pagination } from '@/api/generated/model';
import { useListNotes } from '@/api/generated/notes';
import { useListOrders } from '@/api/generated/orders';
import { useListProjects } from '@/api/generated/projects';
import { useListTransfers } from '@/api/generated/transfers';
import { describeFailure } from '@/i18n/describe-failure';
import { isUnsupported, lacksOperation } from '@/lib/failure';
import { formatTotal } from '@/lib/format';
import { mayOpen } from '@/session/access';
import { useCurrentUser } from '@/session/current-user';
import { Card } from '@/ui/layout/card';
import { Note } from '@/ui/values/text';

/** To get a count, request one row and read the total. */
const COUNT = { limit: 1, offset: 0 };

/** A disabled query belongs to an area that the user cannot open. */
const isShown = ({ isEnabled, error }: UseQueryResult) => isEnabled && !isUnsupported(error);

export function TodoStrip() {
  const { t } = useTranslation();
  const user = useCurrentUser();
  const orders = { query: { enabled: mayOpen(user, '/validation/orders') } };
  const projects = { query: { enabled: mayOpen(user, '/validation/projects') } };
  const unseen = useListOrders({ ...COUNT, filter: { seen: false } }, orders);
  const overdue = useListOrders({ ...COUNT, filter: { overdue: true } }, orders);
  const transfers = useListTransfers({ ...COUNT, filter: { state: 'waiting' } }, orders);
  const demos = useListProjects(
    { ...COUNT, filter: { demoEnding: true, archived: false } },
    projects,
  );
  const overLimit = useListProjects(
    { ...COUNT, filter: { overLimit: true, archived: false } },
    projects,
  );
  const payouts = useListPayouts(
    { ...COUNT, filter: { state: 'requested' } },
    { query: { enabled: mayOpen(user, '/validation/affiliate') } },
  );
  const notes = useListNotes(
    { ...COUNT, filter: { due: true } },
    { query: { enabled: mayOpen(user, '/validation/notes') } },
  );
  const queries = [unseen, overdue, transfers, demos, overLimit, payouts, notes];
  // No notice is needed for an area that the server lacks entirely, since the menu hides it too.
  const withheld = queries.find(({ error }) => isUnsupported(error) && !lacksOperation(error));
  const note = withheld && (
    <Note>{t('admin.todo.withheld', { reason: describeFailure(withheld.error) })}</Note>
  );
  if (!queries.some(isShown)) return note;

  return (
    <>
      <Box
        asChild
        display="grid"
        gridTemplateColumns={{ base: '1fr 1fr', md: 'repeat(auto-fit, minmax(6rem, auto))' }}
      >
        <Card as="nav" aria-label={t('admin.todo.title')}>
          <Todo
            label={t('admin.todo.unseen')}
            query={unseen}
            link={linkOptions({ to: '/validation/orders/list', search: { seen: 'no' } })}
          />
          <Todo
            label={t('admin.todo.overdue')}
            query={overdue}
            link={linkOptions({ to: '/validation/orders/list', search: { overdue: 'yes' } })}
          />
          <Todo
            label={t('admin.todo.transfers')}
            query={transfers}
            link={linkOptions({ to: '/validation/orders/transfers', search: { state: 'waiting' } })}
          />
          <Todo
            label={t('admin.todo.demos')}
            query={demos}
            link={linkOptions({
              to: '/validation/projects',
              search: { demoEnding: 'yes', archived: 'no' },
            })}
          />
          <Todo
            label={t('admin.todo.over_limit')}
            query={overLimit}
            link={linkOptions({
              to: '/validation/projects',
              search: { overLimit: 'yes', archived: 'no' },
            })}
          />
          <Todo
            label={t('admin.payouts.title')}
            query={payouts}
            link={linkOptions({
              to: '/validation/affiliate/payouts-requests',
              search: { state: 'requested' },
            })}
          />
          <Todo
            label={t('admin.todo.notes')}
            query={notes}
            link={linkOptions({ to: '/validation/notes', search: { due: 'yes' } })}
          />
        </Card>
      </Box>
      {note}
    </>
  );
}

interface TodoProps {
  label: string;
  query: UseQueryResult<{ pagination: Pagination }>;
  link: LinkOptions;
}

function Todo({ label, query, link }: TodoProps) {
  const { t } = useTranslation();
  if (!isShown(query)) return null;

  function renderCount() {
    if (query.isPending) return <Skeleton h="5" w="6" my="1" />;
    if (!query.data)
      return (
        <Box color="fg.error" textStyle="xs" title={describeFailure(query.error)}>
          {t('app.global.load_failed')}
        </Box>
      );
    return (
      <Box
        textStyle="lg"
        fontWeight="semibold"
        color={query.data.pagination.totalCount ? undefined : 'fg.subtle'}
        fontVariantNumeric="tabular-nums"
      >
        {formatTotal(query.data.pagination)}
      </Box>
    );
  }

  return (
    <Flex
      asChild
      direction="column"
      px="4"
      py="2"
      fontSize="table"
      lineHeight="1.125rem"
      // A hairline on two sides, which the card clips at its edges.
      boxShadow="-1px -1px {colors.border}"
      outlineOffset="-2px"
      _hover={{ bg: 'bg.muted' }}
    >
      <Link {...link}>
        {renderCount()} {label}
      </Link>
    </Flex>
  );
}
