import { Box } from '@chakra-ui/react';
import { t } from 'i18next';
import { TriangleAlert } from 'lucide-react';

import type { CustomerName, PartnerName } from '@/api/generated/model';
import { linked } from '@/components/list/columns';
import { recordFilter } from '@/components/list/filters/filters';
import type { ListColumn } from '@/components/list/list';
import { yesOrNo } from '@/i18n/labels';

import { partnerSource } from './partners/partner-search';

export const partnerFilter = recordFilter('partnerId', 'admin.partners.partner', partnerSource);

export const partnerColumn: ListColumn<{ partner: PartnerName }, 'partner'> = {
  id: 'partner',
  header: 'admin.partners.partner',
  sortKey: 'partner',
  layout: 'stretch',
  ...linked('partner', (row: { partner: PartnerName }) => row.partner),
};

export const customerColumn: ListColumn<{ customer?: CustomerName }, never> = {
  id: 'customer',
  header: 'admin.orders.customer',
  layout: 'stretch',
  ...linked('customer', (row: { customer?: CustomerName }) => row.customer),
};

export const selfReferralColumn: ListColumn<{ isSelfReferral: boolean }, never> = {
  id: 'selfReferral',
  header: 'admin.referrals.self',
  layout: 'narrow',
  value: ({ isSelfReferral }) => yesOrNo(isSelfReferral),
  cell: ({ isSelfReferral }) =>
    isSelfReferral && (
      <Box
        role="img"
        aria-label={t('admin.referrals.self')}
        title={t('admin.referrals.self')}
        color="fg.warning"
      >
        <TriangleAlert />
      </Box>
    ),
};

export const nameById = ({ id }: { id: number }) => `#${id}`;

export const numberColumn: ListColumn<{ id: number }, never> = {
  id: 'id',
  header: 'app.global.id',
  isPrimary: true,
  value: nameById,
};
