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
import type { RowDialogProps } from '@/components/actions/action';
import { useCreation } from '@/components/actions/use-creation';
import { EditDialog } from '@/ui/dialog/edit-dialog';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import { describeFields, describeLimits, ProductFields } from './product-fields';
import { type ProductDraft, productSchema, productValues, toProductInput } from './product-schema';
import { productName } from './product-values';

interface NewProductDialogProps {
  projectType: ProjectType;
  /** The product to start from, prices included. */
  original?: Product;
  onClose: () => void;
}

export function NewProductDialog({ projectType, original, onClose }: NewProductDialogProps) {
  const { t } = useTranslation();

  const create = useCreateProduct();
  const creation = useCreation('product', t('admin.products.created'), (draft: ProductDraft) =>
    create.mutateAsync({
      data: { ...toProductInput(draft, original), copyPricesFrom: original?.id },
    }),
  );
  const form = useSchemaForm(
    productSchema(undefined),
    productValues(
      original
        ? {
            ...original,
            name: t('app.global.copy_of', { name: original.name }),
            nameCs: original.nameCs && t('app.global.copy_of', { name: original.nameCs }),
            code: '',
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
        {original
          ? t('admin.products.duplicate_text', { name: productName(original) })
          : t('admin.products.create_text')}
      </Dialog.Description>
      <ProductFields control={form.control} />
    </FormDialog>
  );
}

export function EditProductDialog({ row: product, onClose }: RowDialogProps<Product>) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const update = useUpdateProduct();
  const options = getGetProductQueryOptions(product.id);
  const values = productValues(product);
  const form = useSchemaForm(productSchema(values.code), values);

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
      <ProductFields control={form.control} isKindFixed={product.isSold} />
    </EditDialog>
  );
}
