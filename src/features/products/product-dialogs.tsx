import { Dialog } from '@chakra-ui/react';
import { useQueryClient } from '@tanstack/react-query';
import { useTranslation } from 'react-i18next';

import type { Product, ProjectType } from '@/api/generated/model';
import {
  getGetProductQueryOptions,
  useCreateProduct,
  useUpdateProduct,
} from '@/api/generated/products';
import { reread } from '@/api/prefetch';
import type { ActionDialogProps } from '@/components/actions/action';
import { useCreation } from '@/components/actions/use-creation';
import { productName } from '@/components/product-labels';
import { EditDialog } from '@/ui/dialog/edit-dialog';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { useKeptFields } from './kept-fields';
import { describeFields, describeLimits, ProductFields } from './product-fields';
import { type ProductDraft, productSchema, productValues, toProductInput } from './product-schema';

interface NewProductDialogProps {
  projectType: ProjectType;
  /** The product to start from, prices included. */
  original?: Product;
  onClose: () => void;
}

export function NewProductDialog({ projectType, original, onClose }: NewProductDialogProps) {
  const { t } = useTranslation();

  const create = useCreateProduct();
  const isKept = useKeptFields(original);
  const pricesFrom = isKept('listPrice') ? original : undefined;
  const creation = useCreation('product', t('admin.products.created'), (draft: ProductDraft) =>
    create.mutateAsync({
      data: { ...toProductInput(draft, original), copyPricesFrom: pricesFrom?.id },
    }),
  );
  const form = useSchemaForm(
    productSchema(undefined, isKept),
    productValues(
      original
        ? {
            ...original,
            name: t('app.global.copy_of', { name: original.name }),
            nameCs: original.nameCs && t('app.global.copy_of', { name: original.nameCs }),
            code: '',
            version: undefined,
          }
        : {
            projectType,
            productType: projectType === 'web' ? 'plan' : 'package',
            billingPeriod: 'month',
          },
    ),
  );

  return (
    <FormDialog
      title={t('admin.products.create')}
      submitLabel={t('app.global.create')}
      size="lg"
      form={form}
      {...creation}
      onClose={onClose}
    >
      <Dialog.Description>
        {pricesFrom
          ? t('admin.products.duplicate_text', { name: productName(pricesFrom) })
          : isKept('listPrice') && t('admin.products.create_text')}
      </Dialog.Description>
      <ProductFields control={form.control} isKept={isKept} />
    </FormDialog>
  );
}

export function EditProductDialog({ row: product, onClose }: ActionDialogProps<Product>) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const update = useUpdateProduct();
  const isKept = useKeptFields(product);
  const options = getGetProductQueryOptions(product.id);
  const values = productValues(product);
  const form = useSchemaForm(productSchema(values.code, isKept), values);

  return (
    <EditDialog
      title={t('admin.products.edit')}
      size="lg"
      form={form}
      values={values}
      fields={[...Object.values(describeFields()), ...describeLimits()]}
      reread={async () => productValues(await reread(queryClient, options))}
      onSubmit={(draft) =>
        update.mutateAsync({
          id: product.id,
          data: toProductInput(draft, queryClient.getQueryData(options.queryKey)),
        })
      }
      savedText={t('admin.products.saved')}
      onClose={onClose}
    >
      <ProductFields control={form.control} isKept={isKept} isKindFixed={product.isSold} />
    </EditDialog>
  );
}
