import { Flex, SimpleGrid } from '@chakra-ui/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import type { ProductImage } from '@/api/generated/model';
import { useDeleteProductImage, useListProductImages } from '@/api/generated/products';
import { SearchInput } from '@/ui/controls/search-input';
import { ConfirmDialog } from '@/ui/dialog/confirm-dialog';
import { EmptyState } from '@/ui/feedback/empty-state';
import { toastSuccess } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { Panel } from '@/ui/layout/section-card';
import { KEEP_SHOWN, Paged, usePaging } from '@/ui/table/paged-table';

import { ImageTile } from './image-tile';
import { Uploader } from './uploader';

export function ImagesPage({
  search,
  onSearch,
}: {
  search: string;
  onSearch: (search: string) => void;
}) {
  const { t } = useTranslation();
  const paging = usePaging(25);
  const query = useListProductImages({ ...paging.params, search: search || undefined }, KEEP_SHOWN);
  const [doomed, setDoomed] = useState<ProductImage>();

  function find(text: string) {
    onSearch(text);
    paging.onPage(1);
  }

  return (
    <Page title={t('admin.images.title')}>
      <Uploader />
      <Flex>
        <SearchInput
          label={t('admin.list.search')}
          placeholder={t('admin.images.search_hint')}
          value={search}
          onChange={find}
        />
      </Flex>
      <Panel overflow="clip">
        <Paged query={query} paging={paging}>
          {(images) =>
            images?.length ? (
              <SimpleGrid
                as="ul"
                aria-label={t('admin.images.title')}
                templateColumns="repeat(auto-fill, minmax(14rem, 1fr))"
                gap="4"
                p="4"
              >
                {images.map((image) => (
                  <ImageTile key={image.id} image={image} onDelete={() => setDoomed(image)} />
                ))}
              </SimpleGrid>
            ) : (
              <EmptyState title={t(search ? 'admin.list.no_match' : 'admin.images.empty')} />
            )
          }
        </Paged>
      </Panel>
      {doomed && (
        <DeleteImageDialog
          image={query.data?.data.find(({ id }) => id === doomed.id) ?? doomed}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Page>
  );
}

function DeleteImageDialog({
  image: { id, name, products = [] },
  onClose,
}: {
  image: ProductImage;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const deletion = useDeleteProductImage();
  const isUsed = products.length > 0;

  return (
    <ConfirmDialog
      title={t('app.global.delete_title', { name })}
      confirmLabel={t('app.global.delete')}
      blockedBy={isUsed ? t('app.product.cause.image_in_use') : undefined}
      onConfirm={() => deletion.mutateAsync({ id })}
      onConfirmed={() => toastSuccess(t('app.global.deleted', { name }))}
      onClose={onClose}
    >
      {isUsed
        ? t('admin.images.used_by', {
            products: products.map((product) => product.name).join(', '),
          })
        : t('admin.images.delete_text')}
    </ConfirmDialog>
  );
}
