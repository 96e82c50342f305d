import { useTranslation } from 'react-i18next';

import { formatSpan } from '@/i18n/labels';
import { formatDay } from '@/lib/format';
import { CURRENCIES } from '@/lib/money';
import { Button } from '@/ui/controls/button';
import { Select } from '@/ui/controls/select';
import { Fact, Facts } from '@/ui/values/details';
import { Figure } from '@/ui/values/values';

import type { Statement } from './reading/statement';

const CURRENCY_OPTIONS = Object.keys(CURRENCIES).map((code) => ({ value: code, label: code }));

const listOnce = (names: string[]) => [...new Set(names)].join(', ');

interface StatementFactsProps {
  statement: Statement;
  /** The default for movements that have no currency. */
  currency: string;
  onCurrency: (currency: string) => void;
  onChangeColumns: (() => void) | undefined;
}

export function StatementFacts({
  statement,
  currency,
  onCurrency,
  onChangeColumns,
}: StatementFactsProps) {
  const { t } = useTranslation();
  const { sources, movements } = statement;
  const days = [...new Set(movements.map(({ day }) => day))].sort();
  const currencies = new Set(movements.map((movement) => movement.currency));

  return (
    <Facts label={t('admin.import.statement')}>
      <Fact label={t('admin.import.bank')}>
        {listOnce(sources.map(({ bank }) => bank ?? t('admin.import.unknown_bank')))}
      </Fact>
      <Fact label={t('admin.import.format')}>
        {listOnce(sources.map(({ format }) => format))}
        {onChangeColumns && (
          <Button isSmall isTrailing onClick={onChangeColumns}>
            {t('admin.import.mapping.change')}
          </Button>
        )}
      </Fact>
      <Fact label={t('admin.import.period')}>
        {days.length === 1 ? days.map(formatDay) : formatSpan(days[0], days.at(-1), formatDay)}
      </Fact>
      <Fact label={t('admin.import.movements')}>
        <Figure value={movements.length} />
      </Fact>
      {currencies.has(undefined) ? (
        <Fact label={t('admin.import.ask_currency')}>
          <Select
            aria-label={t('admin.orders.currency')}
            options={CURRENCY_OPTIONS}
            value={currency}
            onChange={onCurrency}
          />
        </Fact>
      ) : (
        <Fact label={t('admin.orders.currency')}>{[...currencies].join(', ')}</Fact>
      )}
    </Facts>
  );
}
