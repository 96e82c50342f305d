import { Text } from '@chakra-ui/react';
import { Check } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

import { describeFailure } from '@/i18n/describe-failure';
import { currencyNamed, formatSums, sumByCurrency } from '@/lib/money';
import { keyOf } from '@/lib/objects';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { ProgressBar } from '@/ui/feedback/progress-bar';
import { type Column } from '@/ui/table/column';

import { GroupCard } from '../group-card';
import type { Row } from '../matching/row';
import { MOVEMENT_COLUMNS, ORDER_COLUMN } from './columns';
import type { Confirmation } from './use-confirmation';

interface ExactCardProps {
  rows: Row[];
  confirmation: Confirmation;
  isStale: boolean;
}

const formatTotals = (rows: Row[]) =>
  formatSums(
    sumByCurrency(
      rows.map(({ movement }) => ({ ...currencyNamed(movement.currency), movement })),
      ({ movement }) => movement.minorAmount / 100,
    ),
  );

export function ExactCard({ rows, confirmation, isStale }: ExactCardProps) {
  const { t } = useTranslation();
  const { confirm, stop, outcomes, progress, summary } = confirmation;
  const totals = useMemo(() => formatTotals(rows), [rows]);

  const stateColumn: Column<Row> = {
    id: 'state',
    header: 'admin.orders.status',
    layout: 'wrap',
    cell({ id }) {
      const { state, error } = outcomes[id] ?? {};
      if (state === 'failed' || state === 'unconfirmed')
        return <Text color="fg.error">{describeFailure(error)}</Text>;
      return (
        <Text color="fg.muted">
          {t(state ? `admin.bulk.state.${state}` : 'admin.import.ready')}
        </Text>
      );
    },
  };

  function renderStatus() {
    if (progress) {
      return (
        <ProgressBar
          value={progress.done}
          max={progress.total}
          label={t('admin.bulk.progress', progress)}
        />
      );
    }
    if (!summary)
      return (
        rows.length > 0 && <Text color="fg.muted">{t('admin.import.exact_hint', { totals })}</Text>
      );
    return (
      <Notice status={summary.failed + summary.unconfirmed > 0 ? 'warning' : 'info'}>
        {t('admin.import.paid', { count: summary.paid })}{' '}
        {summary.failed > 0 && t('admin.import.failed', { count: summary.failed })}{' '}
        {summary.unconfirmed > 0 && t('admin.import.unconfirmed', { total: summary.unconfirmed })}
      </Notice>
    );
  }

  // Ignore the second click of a double click, which would hit the button that replaced the first.
  const actions = progress ? (
    <Button onClick={({ detail }) => detail < 2 && stop()}>{t('admin.bulk.stop')}</Button>
  ) : (
    rows.length > 0 && (
      <Button
        variant="solid"
        color="brand"
        disabled={isStale}
        onClick={({ detail }) => detail < 2 && confirm(rows)}
      >
        <Check />
        {t('admin.import.confirm', { count: rows.length })}
      </Button>
    )
  );

  return (
    <GroupCard
      title={t('admin.import.group.exact')}
      rows={rows}
      rowId={keyOf}
      columns={[...MOVEMENT_COLUMNS, ORDER_COLUMN, stateColumn]}
      emptyText={t('admin.import.no_exact')}
      actions={actions}
    >
      {renderStatus()}
    </GroupCard>
  );
}
