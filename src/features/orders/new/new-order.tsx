import { Box, Field, Text } from '@chakra-ui/react';
import { useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useGetOffer } from '@/api/generated/orders';
import { useListProjects } from '@/api/generated/projects';
import { projectSourceOf } from '@/components/search/pickable-sources';
import { RecordPicker } from '@/components/search/record-picker';
import { searchParams } from '@/components/search/source';
import { isUnsupported } from '@/lib/failure';
import { joined } from '@/lib/text';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { SectionCard } from '@/ui/layout/section-card';
import { KEEP_SHOWN } from '@/ui/table/paged-table';

import { SaleForm } from './sale-form';

interface NewOrderProps {
  customerId: number | undefined;
  projectId: number | undefined;
  productId: number | undefined;
}

/** The project comes first, because it decides the products, the prices and the VAT. */
export function NewOrder({ customerId, productId, ...start }: NewOrderProps) {
  const { t } = useTranslation();
  const source = useMemo(() => projectSourceOf({ customerId }), [customerId]);
  const own = useListProjects(
    { ...searchParams(''), filter: { customerId } },
    { query: { enabled: customerId !== undefined } },
  ).data?.data;
  const [picked, setPicked] = useState(start.projectId?.toString());
  const value = picked ?? (own?.length === 1 ? String(own[0]?.id) : '');
  const projectId = Number(value) || undefined;
  const query = useGetOffer({ projectId }, KEEP_SHOWN);
  const { billing, customer } = query.data ?? {};

  return (
    <Box maxW="3xl">
      <SectionCard title={t('admin.sales.card')}>
        <Field.Root p="4" pb="0" hidden={isUnsupported(query.error)}>
          <Field.Label>{t('admin.orders.project')}</Field.Label>
          <RecordPicker source={source} value={value} onChange={setPicked} />
          {billing && (
            <Field.HelperText>
              {t('admin.sales.billed_to', { name: joined(billing.name, customer?.email) })}
            </Field.HelperText>
          )}
        </Field.Root>
        <QueryContent query={query} skeleton={<SkeletonRows count={4} />}>
          {(offer) =>
            offer.products.length > 0 ? (
              <SaleForm
                offer={offer}
                projectId={query.isPlaceholderData ? undefined : projectId}
                productId={productId}
              />
            ) : (
              <Text p="4" color="fg.muted">
                {t('admin.sales.nothing_offered')}
              </Text>
            )
          }
        </QueryContent>
      </SectionCard>
    </Box>
  );
}
