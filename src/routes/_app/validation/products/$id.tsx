import { createFileRoute } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { useGetProduct } from '@/api/generated/products';
import { RecordPage } from '@/components/record-page';
import { ProductCard } from '@/features/products/product-card';
import { parseId } from '@/lib/numbers';
export const Route = createFileRoute('/_app/validation/products/$id')({ component: ProductPage });

function ProductPage() {
  const { t } = useTranslation();
  const query = useGetProduct(parseId(Route.useParams().id) ?? 0);
  return (
    <RecordPage
      query={query}
      kind={t('admin.products.product')}
      notFoundText={t('admin.products.not_found')}
      header={({ name, code }) => ({ title: name, detail: code })}
    >
      {(product) => <ProductCard product={product} />}
    </RecordPage>
  );
}
