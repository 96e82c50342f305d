import { t } from 'i18next';

import type { Product } from '@/api/generated/model';
import {
  getDeleteProductMutationOptions,
  getRestoreProductMutationOptions,
  getRetireProductMutationOptions,
} from '@/api/generated/products';
import { type Action, deletion } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { withDependents } from '@/components/dependents';
import { productName } from '@/components/product-labels';

import { EditProductDialog, NewProductDialog } from './product-dialogs';

const nameDependents = ({ subscribers, awaitedBy }: Product) => [
  Boolean(subscribers) && t('admin.products.dependents.subscribers', { value: subscribers }),
  Boolean(awaitedBy) && t('admin.products.dependents.awaiting', { value: awaitedBy }),
];

const deleteProduct = deletion((product: Product) =>
  withDependents(t('admin.products.delete_text'), nameDependents(product)),
);

export const productActions: Action<Product>[] = [
  {
    label: 'admin.products.retire',
    isRare: true,
    isOffered: ({ state }) => state === 'active',
    ...mutates(getRetireProductMutationOptions, byId),
    question: {
      text: (product) =>
        withDependents(
          t('admin.products.retire_text', { name: productName(product) }),
          nameDependents(product),
        ),
      isHarmless: true,
    },
    done: 'admin.products.retired',
  },
  {
    label: 'admin.products.restore',
    isOffered: ({ state }) => state === 'retired',
    ...mutates(getRestoreProductMutationOptions, byId),
    done: 'admin.products.restored',
  },
  {
    label: 'app.global.duplicate',
    isRare: true,
    Dialog: ({ row, onClose }) => (
      <NewProductDialog projectType={row.projectType} original={row} onClose={onClose} />
    ),
  },
  { label: 'app.global.edit', key: 'E', tone: 'primary', Dialog: EditProductDialog },
  {
    ...deleteProduct,
    question: {
      ...deleteProduct.question,
      blockedBy: ({ awaitedBy }) => (awaitedBy ? 'app.product.cause.product_awaited' : undefined),
    },
    warning: ({ isSold }) => (isSold === undefined ? 'admin.products.use_unknown' : undefined),
    blockedBy: ({ isSold }) => (isSold ? 'app.product.cause.product_sold' : undefined),
    ...mutates(getDeleteProductMutationOptions, byId),
    leavesTo: { to: '/validation/products/products-list' },
  },
];
