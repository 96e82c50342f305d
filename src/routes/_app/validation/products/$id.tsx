import { createFileRoute, Navigate } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { getListPricesQueryOptions } from '@/api/generated/pricing';
import {
  getGetProductQueryOptions,
  useGetProduct,
  useListProducts,
} from '@/api/generated/products';
import { useServerHas } from '@/api/known-abilities';
import { WHOLE_LIST } from '@/api/lists/call-list';
import { prefetchRecord } from '@/api/prefetch';
import { RecordActions } from '@/components/actions/record-actions';
import { productName } from '@/components/product-labels';
import { recordLink } from '@/components/record-link';
import { CardColumns, CardStack, RecordPage } from '@/components/record-page';
import { PricesCard } from '@/features/pricing/prices-card';
import { hasEveryField } from '@/features/products/kept-fields';
import { productActions } from '@/features/products/product-actions';
import { LimitsCard, PresentationCard, ProductSummary } from '@/features/products/product-cards';
import { ProductBadge } from '@/features/products/product-state';
import { parseId } from '@/lib/numbers';
import { useHolds } from '@/session/current-user';
import { QueryContent, SkeletonRows } from '@/ui/feedback/query-content';

export const Route = createFileRoute('/_app/validation/products/$id')({
  loader: ({ context, params }) => {
    prefetchRecord(context.queryClient, getGetProductQueryOptions, params.id);
    prefetchRecord(
      context.queryClient,
      (productId) => getListPricesQueryOptions({ productId }),
      params.id,
    );
  },
  component: ProductRoute,
});

function ProductRoute() {
  const { id: idOrCode } = Route.useParams();
  const id = parseId(idOrCode);
  return id ? <ProductPage id={id} /> : <ProductByCode code={idOrCode} />;
}

/** Redirects a product's code to its id, because a code can be edited. */
function ProductByCode({ code }: { code: string }) {
  const query = useListProducts(WHOLE_LIST);

  return (
    <QueryContent query={query} skeleton={<SkeletonRows count={8} height="8" />}>
      {({ data }) => {
        // On a server without codes, the name is the code.
        const product = data.find((candidate) => (candidate.code ?? candidate.name) === code);
        return product ? (
          <Navigate {...recordLink('product', product.id)} replace />
        ) : (
          <ProductPage id={0} />
        );
      }}
    </QueryContent>
  );
}

function ProductPage({ id }: { id: number }) {
  const { t } = useTranslation();
  const has = useServerHas();
  const query = useGetProduct(id);
  const mayEdit = useHolds('{area}.products');

  return (
    <RecordPage
      query={query}
      list={{
        label: t('admin.products.title'),
        link: { to: '/validation/products/products-list' },
      }}
      kind={t('admin.products.product')}
      notFoundText={t('admin.products.not_found')}
      header={(product) => ({
        title: productName(product),
        detail: product.code,
        status: <ProductBadge product={product} />,
        actions: mayEdit && (
          <RecordActions record={product} name={productName(product)} actions={productActions} />
        ),
      })}
    >
      {(product) => (
        <>
          <CardColumns>
            <CardStack>
              <PresentationCard product={product} />
              {product.projectType === 'web' && (product.limits ?? hasEveryField(product)) && (
                <LimitsCard product={product} />
              )}
            </CardStack>
            <CardStack>
              <ProductSummary product={product} />
            </CardStack>
          </CardColumns>
          {has('listPrices') && <PricesCard productId={id} />}
        </>
      )}
    </RecordPage>
  );
}
