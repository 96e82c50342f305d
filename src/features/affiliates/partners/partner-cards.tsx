import { Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { useListPartners } from '@/api/generated/affiliates';
import type { Balance, Partner } from '@/api/generated/model';
import { RecordLink } from '@/components/record-link';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { CopyText } from '@/ui/values/copy-text';
import { Fact, FactList, Facts } from '@/ui/values/details';
import { StatusBadge } from '@/ui/values/status-badge';
import { TextLink } from '@/ui/values/text';
import { Figure, Money, Percent, Time } from '@/ui/values/values';

import { PARTNER_STATES } from '../states';

const COUNTS = [
  ['clicks', '/validation/affiliate/click-throughs'],
  ['registrations', '/validation/affiliate/registrations'],
  ['conversions', '/validation/affiliate/conversions'],
] as const;

/** Shown on the partner's page and on their customer account's page. */
function PartnerFacts({ partner }: { partner: Partner }) {
  const { t } = useTranslation();

  return (
    <>
      <Fact label={t('admin.products.code')}>
        <CopyText text={partner.code} />
      </Fact>
      <Fact label={t('admin.partners.rate')}>
        <Percent value={partner.rate} />
      </Fact>
      {COUNTS.map(([count, to]) => (
        <Fact key={count} label={t(`admin.partners.${count}`)}>
          <TextLink to={to} search={{ partnerId: String(partner.id) }}>
            <Figure value={partner[count]} />
          </TextLink>
        </Fact>
      ))}
      <Fact label={t('admin.partners.since')}>
        <Time value={partner.createdAt} dateOnly />
      </Fact>
    </>
  );
}

export function PartnerSummary({ partner }: { partner: Partner }) {
  const { t } = useTranslation();

  return (
    <Facts label={t('admin.orders.summary')}>
      <Fact label={t('admin.partners.account')}>
        <RecordLink kind="customer" id={partner.customerId}>
          {partner.email}
        </RecordLink>
      </Fact>
      <PartnerFacts partner={partner} />
      <Fact label={t('admin.partners.link')}>
        <CopyText text={partner.link} />
      </Fact>
    </Facts>
  );
}

const balanceColumns: Column<Balance>[] = [
  { id: 'currency', header: 'admin.orders.currency', cell: ({ currencyCode }) => currencyCode },
  ...(['held', 'available', 'inPayout', 'paid'] as const).map((id): Column<Balance> => ({
    id,
    header: `admin.partners.part.${id}`,
    layout: 'end',
    cell: (balance) => <Money amount={balance[id]} currency={balance} />,
  })),
];

export function BalancesCard({ partner }: { partner: Partner }) {
  const { t } = useTranslation();
  const title = t('admin.partners.balances');

  return (
    <SectionCard title={title}>
      <DataTable
        label={title}
        columns={balanceColumns}
        rows={partner.balances}
        emptyText={t('admin.partners.no_balance')}
      />
    </SectionCard>
  );
}

export function CustomerPartnerCard({ customerId }: { customerId: number }) {
  const { t } = useTranslation();
  const query = useListPartners({ limit: 1, offset: 0, filter: { customerId } });

  return (
    <SectionCard title={t('admin.partners.as_partner')}>
      <QueryContent query={query} skeleton={<SkeletonRows count={1} height="12" />}>
        {({ data: [partner] }) =>
          partner ? (
            <FactList>
              <Fact label={t('admin.partners.partner')}>
                <RecordLink kind="partner" id={partner.id}>
                  {partner.name}
                </RecordLink>
              </Fact>
              <Fact label={t('app.global.state')}>
                <StatusBadge value={partner.state} statuses={PARTNER_STATES} />
              </Fact>
              <PartnerFacts partner={partner} />
            </FactList>
          ) : (
            <Text p="4" color="fg.muted">
              {t('admin.partners.not_a_partner')}
            </Text>
          )
        }
      </QueryContent>
    </SectionCard>
  );
}
