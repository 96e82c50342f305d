import type { QueryClient } from '@tanstack/react-query';
import { Handshake } from 'lucide-react';

import { getGetPartnerQueryOptions, getListPartnersQueryOptions } from '@/api/generated/affiliates';
import { recordLink } from '@/components/record-link';
import { type PaletteSource, type PickableSource, searchParams } from '@/components/search/source';
import { StatusBadge } from '@/ui/values/status-badge';

import { PARTNER_STATES } from '../states';

const findPartners = async (queryClient: QueryClient, search: string) =>
  (await queryClient.query(getListPartnersQueryOptions(searchParams(search)))).data;

export const partnerSource: PickableSource = {
  find: async (queryClient, search) =>
    (await findPartners(queryClient, search)).map(({ id, name, code }) => ({
      id,
      title: name,
      detail: code,
    })),
  nameOf: async (queryClient, id) => (await queryClient.query(getGetPartnerQueryOptions(id))).name,
};

export const partnerSearch: PaletteSource = {
  title: 'admin.partners.title',
  icon: Handshake,
  listPath: '/validation/affiliate/partners',
  find: async (queryClient, search) =>
    (await findPartners(queryClient, search)).map(({ id, name, code, email, state }) => ({
      id,
      title: name,
      detail: `${code} · ${email}`,
      status: <StatusBadge value={state} statuses={PARTNER_STATES} />,
      link: recordLink('partner', id),
      facts: [['admin.products.code', code]],
    })),
};
