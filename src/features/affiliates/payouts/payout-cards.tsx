import { Box, Stack, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Payout, PayoutDetail } from '@/api/generated/model';
import { inState } from '@/components/actions/action';
import { RecordLink } from '@/components/record-link';
import { TransferDetails } from '@/components/transfer-details';
import { formatMoney, subtractMoney, sumMoney } from '@/lib/money';
import { keyOf } from '@/lib/objects';
import { Notice } from '@/ui/feedback/notice';
import { SectionCard } from '@/ui/layout/section-card';
import { DataTable } from '@/ui/table/data-table';
import { Fact, Facts } from '@/ui/values/details';
import { Money, Time } from '@/ui/values/values';

import { conversionColumns, conversionList } from '../conversions/conversion-list';

export function PayoutSummary({ payout }: { payout: Payout }) {
  const { t } = useTranslation();

  return (
    <Facts label={t('admin.orders.summary')}>
      <Fact label={t('admin.orders.amount')} isKey>
        <Money amount={payout.amount} currency={payout} />
      </Fact>
      <Fact label={t('admin.partners.partner')}>
        <RecordLink kind="partner" id={payout.partner.id}>
          {payout.partner.name}
        </RecordLink>
      </Fact>
      <Fact label={t('admin.payouts.requested_on')}>
        <Time value={payout.createdAt} />
      </Fact>
      <Fact label={t('admin.payouts.decided_on')}>
        <Time value={payout.decidedAt} />
      </Fact>
      <Fact label={t('admin.payouts.decided_by')}>{payout.decidedBy}</Fact>
      {payout.reason ? (
        <Fact label={t('app.global.reason')}>{payout.reason}</Fact>
      ) : (
        <Fact label={t('admin.payouts.paid_on')}>
          <Time value={payout.paidAt} />
        </Fact>
      )}
    </Facts>
  );
}

export function PayoutTransferCard({ payout }: { payout: Payout }) {
  const { t } = useTranslation();
  const isPayable = inState('requested', 'approved')(payout) && !payout.isBatched;

  return (
    <SectionCard title={t('admin.orders.transfer')}>
      {isPayable && payout.isPartnerSuspended && (
        <Box px="4" pt="4">
          <Notice status="warning">{t('admin.payouts.partner_suspended')}</Notice>
        </Box>
      )}
      <TransferDetails
        account={{ holder: payout.partner.name, ...payout.account }}
        amount={payout.amount}
        currency={payout}
        variableSymbol={payout.variableSymbol}
        isPayable={isPayable}
      />
    </SectionCard>
  );
}

const columns = conversionColumns('customer').filter(({ id }) => id !== 'customer');

export function PayoutConversionsCard({ payout }: { payout: PayoutDetail }) {
  const { t } = useTranslation();
  const title = t('admin.conversions.title');
  const conversions = payout.conversions ?? [];
  const total = sumMoney(conversions.map(({ commission }) => commission));

  return (
    <SectionCard
      title={title}
      hint={payout.state === 'rejected' ? t('admin.payouts.freed') : undefined}
    >
      <DataTable
        label={title}
        columns={columns}
        rows={conversions}
        rowId={keyOf}
        rowLink={conversionList.rowLink}
        emptyText={t('admin.conversions.empty')}
      />
      <Stack px="4" py="3" borderTopWidth="1px">
        <Text textAlign="end" fontWeight="semibold">
          {t('admin.bulk.total', { amounts: formatMoney(total, payout) })}
        </Text>
        {subtractMoney(total, payout.amount) !== 0 && (
          <Notice status="warning">{t('admin.payouts.mismatch')}</Notice>
        )}
      </Stack>
    </SectionCard>
  );
}
