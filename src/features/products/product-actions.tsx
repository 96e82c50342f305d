import type { Product } from '@/api/generated/model';
import {
  getDeleteProductMutationOptions,
  getRestoreProductMutationOptions,
  getRetireProductMutationOptions,
} from '@/api/generated/products';
import { type Action, deletion } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';

import { EditProductDialog, NewProductDialog } from './product-dialogs';

export const productActions: Action<Product>[] = [
  {
    ...deletion('admin.products.delete_text'),
    blockedBy: ({ isSold }) => (isSold ? 'app.product.cause.product_sold' : undefined),
    ...mutates(getDeleteProductMutationOptions, byId),
    leavesTo: { to: '/validation/products/products-list' },
  },
  {
    label: 'admin.products.retire',
    isOffered: ({ state }) => state === 'active',
    ...mutates(getRetireProductMutationOptions, byId),
    question: { text: 'admin.products.retire_text', isHarmless: true },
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
    Dialog: ({ row, onClose }) => (
      <NewProductDialog projectType={row.projectType} original={row} onClose={onClose} />
    ),
  },
  { label: 'app.global.edit', tone: 'primary', Dialog: EditProductDialog },
];
