import { Flex, Text } from '@chakra-ui/react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { today } from '@/lib/dates';
import { formatNumber } from '@/lib/format';
import { keyOf } from '@/lib/objects';
import { useUnsavedChanges } from '@/lib/unsaved';
import { Button } from '@/ui/controls/button';
import { SectionIndex, Sections } from '@/ui/layout/sections';
import { type Column } from '@/ui/table/column';
import { TextLink } from '@/ui/values/text';

import { GroupCard } from '../group-card';
import { groupRows, GROUPS } from '../matching/groups';
import type { Book, Row, Transfer } from '../matching/row';
import type { Settlement } from '../matching/settlement';
import { sortMovements } from '../matching/sort-movements';
import { LIKELY_ORDER_COLUMN, MOVEMENT_COLUMNS, PAID_ORDER_COLUMN, REASON_COLUMN } from './columns';
import { ExactCard } from './exact-card';
import { MatchDialog } from './match-dialog';
import { RowButton } from './row-button';
import { useConfirmation } from './use-confirmation';
import { useInbox } from './use-inbox';

interface ResultsProps {
  transfers: Transfer[];
  book: Book;
  /** The orders are being refetched. */
  isStale: boolean;
  onSettled: (settlements: Settlement[]) => void;
  onKept: (references: string[]) => void;
  onStale: () => void;
}

export function Results({ transfers, book, isStale, onSettled, onKept, onStale }: ResultsProps) {
  const { t } = useTranslation();
  const [skipped, setSkipped] = useState<ReadonlySet<number>>(new Set());
  const [reviewed, setReviewed] = useState<Row>();
  const rows = useMemo(() => sortMovements(transfers, book, today()), [transfers, book]);
  const groups = useMemo(() => groupRows(rows, skipped), [rows, skipped]);
  const confirmation = useConfirmation(onSettled, onStale);
  const inbox = useInbox(groups.review, book, onKept);
  const isBusy = isStale || inbox.isPending || confirmation.progress !== undefined;
  useUnsavedChanges(groups.exact.length + inbox.unsaved > 0);

  function confirm(exact: Row[]) {
    confirmation.confirm(exact);
    inbox.keep();
  }

  const reviewActions: Column<Row> = {
    id: 'actions',
    header: 'app.global.actions',
    layout: 'actions',
    cell: (row) => (
      <>
        {row.reason !== 'in_future' && row.reason !== 'takes_back' && (
          <RowButton
            label={t('admin.import.match')}
            line={row.movement.line}
            disabled={isBusy}
            onPress={() => setReviewed(row)}
          />
        )}
        {row.reason === 'looks_recorded' && book.inbox?.has(row.movement.key) === false && (
          <RowButton
            label={t('admin.import.keep_row')}
            line={row.movement.line}
            disabled={isBusy}
            onPress={() => inbox.keep([row])}
          />
        )}
        <RowButton
          label={t('admin.import.skip')}
          line={row.movement.line}
          onPress={() => setSkipped(new Set(skipped).add(row.id))}
        />
      </>
    ),
  };
  const ignoredActions: Column<Row> = {
    ...reviewActions,
    cell: ({ id, reason, movement }) =>
      reason === 'skipped' && (
        <RowButton
          label={t('admin.import.unskip')}
          line={movement.line}
          onPress={() => setSkipped(new Set([...skipped].filter((other) => other !== id)))}
        />
      ),
  };

  const tables = {
    review: {
      columns: [...MOVEMENT_COLUMNS, LIKELY_ORDER_COLUMN, REASON_COLUMN, reviewActions],
      emptyText: t('admin.import.no_review'),
      actions: inbox.ready > 0 && (
        <Button disabled={isBusy} onClick={() => inbox.keep()}>
          {t('admin.import.keep', { total: inbox.ready })}
        </Button>
      ),
      children: book.inbox && groups.review.length > 0 && (
        <Flex justify="space-between" columnGap="4" wrap="wrap">
          <Text color="fg.muted">
            {t(inbox.ready > 0 ? 'admin.import.inbox_hint' : 'admin.import.inbox_done')}
          </Text>
          <TextLink to="/validation/orders/transfers" search={{ state: 'waiting' }} target="_blank">
            {t('admin.transfers.title')}
          </TextLink>
        </Flex>
      ),
    },
    imported: { columns: [...MOVEMENT_COLUMNS, PAID_ORDER_COLUMN] },
    ignored: { columns: [...MOVEMENT_COLUMNS, REASON_COLUMN, ignoredActions] },
  };
  const sections = GROUPS.filter(
    (id) => id === 'exact' || id === 'review' || groups[id].length > 0,
  ).map((id) => {
    const title = t(`admin.import.group.${id}`);
    return {
      id,
      label: `${title} (${formatNumber(groups[id].length)})`,
      content:
        id === 'exact' ? (
          <ExactCard
            rows={groups.exact}
            confirmation={{ ...confirmation, confirm }}
            isStale={isStale}
          />
        ) : (
          <GroupCard title={title} rows={groups[id]} rowId={keyOf} {...tables[id]} />
        ),
    };
  });

  return (
    <>
      <SectionIndex sections={sections} />
      <Sections sections={sections} />
      {reviewed && (
        <MatchDialog
          row={reviewed}
          orders={book.orders}
          saveInInbox={inbox.save}
          onPaid={(settlement) => onSettled([settlement])}
          onStale={onStale}
          onClose={() => setReviewed(undefined)}
        />
      )}
    </>
  );
}
