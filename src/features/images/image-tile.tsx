import { Box, Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import type { ProductImage } from '@/api/generated/model';
import { RecordLink } from '@/components/record-link';
import { formatNumber } from '@/lib/format';
import { Card } from '@/ui/layout/card';
import { Picture } from '@/ui/values/picture';
import { Faint } from '@/ui/values/text';
import { Clipped } from '@/ui/values/values';

const formatSize = (bytes: number) =>
  bytes < 1024 ** 2
    ? `${formatNumber(bytes / 1024, 1)} kB`
    : `${formatNumber(bytes / 1024 ** 2, 1)} MB`;

export function ImageTile({ image, actions }: { image: ProductImage; actions: ReactNode }) {
  const { t } = useTranslation();
  const { name, size, width, height, products } = image;

  const facts = [size && formatSize(size), width && height && `${width} × ${height}`].filter(
    Boolean,
  );

  return (
    <Card as="li">
      <Picture link={image.image} size="cover" />
      <Stack flex="1" gap="0.5" p="3" fontSize="table">
        <Box as="h2" textStyle="sm" fontWeight="medium">
          <Clipped text={name} />
        </Box>
        <Text color="fg.muted" fontVariantNumeric="tabular-nums">
          {facts.join(' · ')}
        </Text>
        <Flex direction="column" lineHeight="1.5rem">
          {products?.map((product) => (
            <span key={product.id}>
              <RecordLink kind="product" id={product.id}>
                {product.name}
              </RecordLink>
            </span>
          ))}
          {products?.length === 0 && <Faint>{t('admin.images.unused')}</Faint>}
        </Flex>
        <Flex mt="auto" ms="-1.5" pt="2">
          {actions}
        </Flex>
      </Stack>
    </Card>
  );
}
