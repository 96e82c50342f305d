import { SimpleGrid, Stack } from '@chakra-ui/react';
import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { useGetRevenue } from '@/api/generated/revenue';
import { CURRENCY_LABELS } from '@/components/product-labels';
import { CardStack } from '@/components/record-page';
import {
  ConversionCard,
  MrrCard,
  ProductIncomeCard,
  UnpaidCard,
} from '@/features/revenue/revenue-cards';
import { RevenueTiles } from '@/features/revenue/revenue-tiles';
import { lacksOperation } from '@/lib/failure';
import { isKeyOf } from '@/lib/objects';
import type { Search } from '@/lib/urls';
import { optionsOf, Select } from '@/ui/controls/select';
import { ProcessingOverlay } from '@/ui/dialog/processing-overlay';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';
import { Card } from '@/ui/layout/card';
import { Page } from '@/ui/layout/page';
import { KEEP_SHOWN } from '@/ui/table/paged-table';

export const Route = createFileRoute('/_app/validation/orders/revenue')({
  validateSearch: (search: Search) => search,
  component: RevenuePage,
});

const SPANS = [12, 24];

function RevenuePage() {
  const { t } = useTranslation();
  const search = Route.useSearch();
  const navigate = Route.useNavigate();
  const currencyCode = isKeyOf(CURRENCY_LABELS, search.currency) ? search.currency : 'CZK';
  const months = SPANS.find((span) => String(span) === search.months) ?? 12;
  const query = useGetRevenue({ currencyCode, months }, KEEP_SHOWN);
  const show = (change: Search) =>
    void navigate({ search: { ...search, ...change }, replace: true });

  const choices = (
    <>
      <Select
        aria-label={t('admin.orders.currency')}
        value={currencyCode}
        options={optionsOf(CURRENCY_LABELS)}
        onChange={(currency) => show({ currency })}
      />
      <Select
        aria-label={t('app.global.range.period')}
        value={String(months)}
        options={SPANS.map((span) => ({
          value: String(span),
          label: t('admin.revenue.last_months', { months: span }),
        }))}
        onChange={(span) => show({ months: span })}
      />
    </>
  );

  const content = (
    <QueryContent query={query} skeleton={<SkeletonRows count={8} height="12" />}>
      {(revenue) => (
        <Stack gap="4" position="relative">
          <CardStack>
            <RevenueTiles revenue={revenue} />
            <MrrCard revenue={revenue} />
          </CardStack>
          <SimpleGrid columns={{ base: 1, lg: 2 }} gap="4" alignItems="start">
            <CardStack>
              <ProductIncomeCard revenue={revenue} />
            </CardStack>
            <CardStack>
              <UnpaidCard revenue={revenue} />
              <ConversionCard revenue={revenue} />
            </CardStack>
          </SimpleGrid>
          {query.isPlaceholderData && <ProcessingOverlay />}
        </Stack>
      )}
    </QueryContent>
  );

  return (
    <Page title={t('admin.revenue.title')} actions={!lacksOperation(query.error) && choices}>
      {query.data ? content : <Card>{content}</Card>}
    </Page>
  );
}
