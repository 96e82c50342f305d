import type { Product, ProductFilter } from '@/api/generated/model';
import { getListProductsQueryOptions } from '@/api/generated/products';
import { copyable } from '@/components/list/columns';
import { choiceFilter } from '@/components/list/filters/filters';
import { defineList, type List, type ListColumn, stateViews } from '@/components/list/list';
import type { ListSearch } from '@/components/list/list-search';
import { PRODUCT_TYPE_LABELS, productName, PROJECT_TYPE_LABELS } from '@/components/product-labels';
import { recordLink } from '@/components/record-link';
import { labelOf } from '@/i18n/labels';
import { Picture } from '@/ui/values/picture';
import { labelsOf } from '@/ui/values/status-badge';
import { Clipped } from '@/ui/values/values';

import { PRODUCT_STATES, ProductBadge } from './product-state';
import { ListPrice, periodOf } from './product-values';

export type ProductList = List<Product, string, ProductFilter>;

const columns: ListColumn<Product, string>[] = [
  {
    id: 'name',
    header: 'app.global.name',
    sortKey: 'name',
    layout: 'stretch',
    isPrimary: true,
    value: productName,
    cell: (product) => (
      <>
        <Picture link={product.image} size="small" />
        <Clipped text={productName(product)} />
      </>
    ),
  },
  {
    id: 'code',
    header: 'admin.products.code',
    sortKey: 'code',
    ...copyable(({ code }: Product) => code),
  },
  {
    id: 'projectType',
    header: 'admin.products.project_type',
    value: ({ projectType }) => labelOf(PROJECT_TYPE_LABELS, projectType),
  },
  {
    id: 'productType',
    header: 'admin.products.type',
    value: ({ productType }) => labelOf(PRODUCT_TYPE_LABELS, productType),
  },
  { id: 'period', header: 'app.global.range.period', value: periodOf },
  {
    id: 'price',
    header: 'admin.products.price',
    sortKey: 'price',
    layout: 'end',
    exportsWith: 'currency',
    value: ({ listPrice }) => listPrice?.amount,
    cell: (product) => <ListPrice product={product} />,
  },
  {
    id: 'currency',
    header: 'admin.orders.currency',
    isOptional: true,
    value: ({ listPrice }) => listPrice?.currencyCode,
  },
  {
    id: 'subscribers',
    header: 'admin.products.subscribers',
    sortKey: 'subscribers',
    layout: 'end',
    value: ({ subscribers }) => subscribers,
  },
  {
    id: 'state',
    header: 'app.global.state',
    value: (product) => labelOf(labelsOf(PRODUCT_STATES), product.state),
    cell: (product) => <ProductBadge product={product} />,
  },
];

const filters = [
  choiceFilter('projectType', 'admin.products.project_type', PROJECT_TYPE_LABELS),
  choiceFilter('productType', 'admin.products.type', PRODUCT_TYPE_LABELS),
  choiceFilter('state', 'app.global.state', labelsOf(PRODUCT_STATES)),
];

export type ProductListSearch = ListSearch<typeof filters, string>;

const productsOf = (projectType?: 'api' | 'web' | 'db'): ProductList =>
  defineList({
    id: `${projectType ?? 'all'}-products`,
    title: `admin.products.list.${projectType ?? 'all'}`,
    searchHint: 'admin.products.search_hint',
    emptyText: 'admin.products.empty',
    query: (params) =>
      getListProductsQueryOptions({ ...params, filter: { projectType, ...params.filter } }),
    rowName: productName,
    rowLink: ({ id }) => recordLink('product', id),
    columns,
    filters: filters.filter(({ name }) => !projectType || name !== 'projectType'),
    views: stateViews(PRODUCT_STATES),
  });

export const productLists = {
  all: productsOf(),
  api: productsOf('api'),
  web: productsOf('web'),
  db: productsOf('db'),
};
