import { t } from 'i18next';

import type { PriceLevel } from '@/api/generated/model';
import { countryName } from '@/i18n/labels';
import type { TextKey } from '@/i18n/texts';
import type { Currency } from '@/lib/money';
import { Badge } from '@/ui/values/badge';
import { Fact, Facts } from '@/ui/values/details';
import { Figure, Money } from '@/ui/values/values';

export const POSITION_LABELS = {
  after: 'admin.levels.sign_after',
  before: 'admin.levels.sign_before',
} satisfies Record<string, TextKey>;

export const positionOf = ({ currencySignIsBefore }: Currency) =>
  currencySignIsBefore ? 'before' : 'after';

export const countriesOf = ({ countries }: PriceLevel) =>
  (countries ?? []).map(countryName).join(', ');

export const DefaultBadge = ({ level }: { level: PriceLevel }) =>
  level.isDefault && <Badge color="green">{t('admin.levels.default')}</Badge>;

export const LevelSummary = ({ level }: { level: PriceLevel }) => (
  <Facts label={t('admin.orders.summary')}>
    <Fact label={t('admin.orders.currency')}>{level.currencyCode}</Fact>
    <Fact label={t('admin.levels.sample')}>
      <Money amount={1234.5} currency={level} />
    </Fact>
    <Fact label={t('admin.levels.priced')}>
      <Figure value={level.pricedProducts} />
    </Fact>
    <Fact label={t('admin.levels.countries')}>{countriesOf(level)}</Fact>
  </Facts>
);
