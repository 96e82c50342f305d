import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import type { Product } from '@/api/generated/model';
import { PRODUCT_TYPE_LABELS, PROJECT_TYPE_LABELS, serviceName } from '@/components/product-labels';
import { labelOf } from '@/i18n/labels';
import { EmptyState } from '@/ui/feedback/empty-state';
import { SectionCard } from '@/ui/layout/section-card';
import { CopyText } from '@/ui/values/copy-text';
import { Fact, FactList, Facts } from '@/ui/values/details';
import { Picture } from '@/ui/values/picture';
import { Dash, Figure } from '@/ui/values/values';

import { ListPrice, periodOf } from './product-values';

export function ProductSummary({ product }: { product: Product }) {
  const { t } = useTranslation();

  return (
    <Facts label={t('admin.orders.summary')}>
      <Fact label={t('admin.products.price')}>
        <ListPrice product={product} />
      </Fact>
      <Fact label={t('admin.products.code')}>
        <CopyText text={product.code} />
      </Fact>
      <Fact label={t('admin.products.project_type')}>
        {labelOf(PROJECT_TYPE_LABELS, product.projectType)}
      </Fact>
      <Fact label={t('admin.products.type')}>
        {labelOf(PRODUCT_TYPE_LABELS, product.productType)}
      </Fact>
      <Fact
        label={t(
          product.productType === 'package' ? 'admin.products.validity' : 'admin.products.billed',
        )}
      >
        {periodOf(product)}
      </Fact>
      {product.projectType === 'api' && (
        <Fact label={t('admin.products.credits')}>
          <Figure value={product.credits} />
        </Fact>
      )}
      <Fact label={t('admin.products.subscribers')}>
        <Figure value={product.subscribers} />
      </Fact>
    </Facts>
  );
}

export function PresentationCard({ product }: { product: Product }) {
  const { t } = useTranslation();
  const versions = [
    {
      language: t('admin.customers.english'),
      lang: 'en',
      name: product.name,
      text: product.description,
    },
    {
      language: t('admin.customers.czech'),
      lang: 'cs',
      name: product.nameCs,
      text: product.descriptionCs,
    },
  ];

  return (
    <SectionCard title={t('admin.products.presentation')}>
      <Flex align="start" justify="space-between">
        <Stack as="dl" minW="0" gap="3" p="4">
          {versions.map(({ language, lang, name, text }) => (
            <Fact key={lang} label={language}>
              <Text lang={lang} fontWeight="medium">
                {name ?? <Dash />}
              </Text>
              <Text lang={lang} color="fg.muted" whiteSpace="pre-line">
                {text}
              </Text>
            </Fact>
          ))}
        </Stack>
        <Box m="4" ms="0">
          <Picture link={product.image} size="large" />
        </Box>
      </Flex>
    </SectionCard>
  );
}

export function LimitsCard({ product }: { product: Product }) {
  const { t } = useTranslation();
  const limits = Object.entries(product.limits ?? {});

  return (
    <SectionCard title={t('admin.products.limits')}>
      {limits.length === 0 ? (
        <EmptyState title={t('admin.products.no_limits')} />
      ) : (
        <FactList>
          {limits.map(([code, limit]) => (
            <Fact key={code} label={serviceName(code)}>
              <Figure value={limit} />
            </Fact>
          ))}
        </FactList>
      )}
    </SectionCard>
  );
}
