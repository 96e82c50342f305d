import { t } from 'i18next';

import type { Product } from '@/api/generated/model';
import {
  getRestoreProductMutationOptions,
  getRetireProductMutationOptions,
  useDeleteProduct,
} from '@/api/generated/products';
import { write } from '@/api/write';
import type { RowAction } from '@/components/actions/action';
import { DeleteDialog } from '@/components/actions/delete-dialog';

import { EditProductDialog, NewProductDialog } from './product-dialogs';
import { productName } from './product-values';

export const productActions: RowAction<Product>[] = [
  {
    label: 'app.global.delete',
    tone: 'danger',
    blockedBy: ({ isSold }) => (isSold ? 'app.product.cause.product_sold' : undefined),
    Dialog: ({ row, onClose }) => (
      <DeleteDialog
        id={row.id}
        name={productName(row)}
        useDelete={useDeleteProduct}
        list={{ to: '/validation/products/products-list' }}
        onClose={onClose}
      >
        {t('admin.products.delete_text')}
      </DeleteDialog>
    ),
  },
  {
    label: 'admin.products.retire',
    isOffered: ({ state }) => state === 'active',
    needs: 'retireProduct',
    run: (queryClient, { id }) => write(queryClient, getRetireProductMutationOptions(), { id }),
    question: 'admin.products.retire_text',
    isHarmless: true,
    done: 'admin.products.retired',
  },
  {
    label: 'admin.products.restore',
    isOffered: ({ state }) => state === 'retired',
    needs: 'restoreProduct',
    run: (queryClient, { id }) => write(queryClient, getRestoreProductMutationOptions(), { id }),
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
