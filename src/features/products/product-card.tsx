import { useTranslation } from 'react-i18next';

import type { Product } from '@/api/generated/model';
import {
  PERIOD_LABELS,
  PRODUCT_TYPE_LABELS,
  PROJECT_TYPE_LABELS,
} from '@/components/product-labels';
import { labelOf } from '@/i18n/labels';
import { CopyText } from '@/ui/copy-text';
import { Fact, Facts } from '@/ui/details';
import { Figure } from '@/ui/values';

export function ProductCard({ product }: { product: Product }) {
  const { t } = useTranslation();
  return (
    <Facts label={t('admin.products.product')}>
      <Fact label={t('admin.products.code')}>
        <CopyText text={product.code} />
      </Fact>
      <Fact label={t('admin.products.type')}>
        {labelOf(PRODUCT_TYPE_LABELS, product.productType)}
      </Fact>
      <Fact label={t('admin.products.project_type')}>
        {labelOf(PROJECT_TYPE_LABELS, product.projectType)}
      </Fact>
      <Fact label={t('admin.products.billed')}>
        {labelOf(PERIOD_LABELS, product.billingPeriod)}
      </Fact>
      <Fact label={t('admin.products.credits')}>
        <Figure value={product.credits} />
      </Fact>
      <Fact label={t('admin.products.validity')}>
        {product.validityDays && t('app.global.days', { count: product.validityDays })}
      </Fact>
    </Facts>
  );
}
