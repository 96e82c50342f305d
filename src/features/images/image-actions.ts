import { t } from 'i18next';

import type { ProductImage } from '@/api/generated/model';
import { getDeleteProductImageMutationOptions } from '@/api/generated/products';
import { type Action, deletion } from '@/components/actions/action';
import { byId, mutates } from '@/components/actions/mutates';
import { toServerUrl } from '@/lib/urls';
import { copyWithToast } from '@/ui/feedback/toast';

const urlOf = ({ image }: ProductImage) => (image ? toServerUrl(image)?.href : undefined);

const deleteImage = deletion(({ products }: ProductImage) =>
  products?.length
    ? t('admin.images.used_by', { products: products.map(({ name }) => name).join(', ') })
    : t('admin.images.delete_text'),
);

export const imageActions: Action<ProductImage>[] = [
  {
    label: 'app.global.copy_link',
    isOffered: (image) => urlOf(image) !== undefined,
    run: (image) => copyWithToast(urlOf(image) ?? ''),
  },
  {
    ...deleteImage,
    ...mutates(getDeleteProductImageMutationOptions, byId),
    warning: ({ products }) => (products ? undefined : 'admin.images.use_unknown'),
    question: {
      ...deleteImage.question,
      blockedBy: ({ products }) =>
        products?.length ? 'app.product.cause.image_in_use' : undefined,
    },
  },
];
