import { Flex, SimpleGrid } from '@chakra-ui/react';
import { useTranslation } from 'react-i18next';

import { useListProductImages } from '@/api/generated/products';
import { useRowActions } from '@/components/actions/row-actions';
import { SearchInput } from '@/ui/controls/search-input';
import { EmptyState } from '@/ui/feedback/empty-state';
import { Card } from '@/ui/layout/card';
import { Page } from '@/ui/layout/page';
import { KEEP_SHOWN, Paged, usePaging } from '@/ui/table/paged-table';

import { imageActions } from './image-actions';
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
  const actions = useRowActions(
    imageActions,
    ({ name }) => name,
    (image) => query.data?.data.find(({ id }) => id === image.id) ?? image,
  );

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
      <Card>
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
                  <ImageTile key={image.id} image={image} actions={actions.column.cell(image)} />
                ))}
              </SimpleGrid>
            ) : (
              <EmptyState title={t(search ? 'admin.list.no_match' : 'admin.images.empty')} />
            )
          }
        </Paged>
      </Card>
      {actions.dialog}
    </Page>
  );
}
