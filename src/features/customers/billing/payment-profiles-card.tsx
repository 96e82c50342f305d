import { useTranslation } from 'react-i18next';

import { useListPaymentProfiles } from '@/api/generated/customers';
import type { Customer, PaymentProfile } from '@/api/generated/model';
import { today } from '@/lib/dates';
import { keyOf } from '@/lib/objects';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { type Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { Badge } from '@/ui/values/badge';
import { Numeric } from '@/ui/values/text';
import { Dash } from '@/ui/values/values';

function Expiry({ day }: { day: string | undefined }) {
  const { t } = useTranslation();
  if (!day) return <Dash />;
  return (
    <Numeric>
      {day.slice(5, 7)}/{day.slice(0, 4)}
      {day < today() && (
        <Badge color="red" isTrailing>
          {t('admin.cards.expired')}
        </Badge>
      )}
    </Numeric>
  );
}

const columns: Column<PaymentProfile>[] = [
  {
    id: 'brand',
    header: 'admin.cards.brand',
    value: ({ brand }) => brand,
    cell: ({ brand }) => brand ?? <Dash />,
  },
  {
    id: 'number',
    header: 'admin.orders.number',
    cell: ({ id, lastFour }) =>
      lastFour || id ? <code>{lastFour ? `•••• ${lastFour}` : `#${id}`}</code> : <Dash />,
  },
  {
    id: 'expiry',
    header: 'admin.cards.expiry',
    value: ({ expiresOn }) => expiresOn,
    cell: ({ expiresOn }) => <Expiry day={expiresOn} />,
  },
];

export function PaymentProfilesCard({ customer }: { customer: Customer }) {
  const { t } = useTranslation();
  const query = useListPaymentProfiles(customer.id);
  const title = t('admin.cards.title');
  return (
    <SectionCard title={title}>
      <QueryContent query={query} skeleton={<SkeletonRows count={2} />}>
        {(cards) => (
          <DataTable
            label={title}
            columns={columns}
            rows={cards}
            rowId={keyOf}
            emptyText={t('admin.cards.empty')}
          />
        )}
      </QueryContent>
    </SectionCard>
  );
}
