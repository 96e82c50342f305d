import { Box, SimpleGrid, Text } from '@chakra-ui/react';
import type { FieldValues } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { useListProductImages } from '@/api/generated/products';
import { useServerHas } from '@/api/known-abilities';
import { WHOLE_LIST } from '@/api/lists/call-list';
import { isUnderWay, useUploads } from '@/components/use-uploads';
import { IMAGE_TYPES } from '@/lib/images';
import { Check } from '@/ui/controls/check';
import { FileButton } from '@/ui/controls/file-button';
import { RefreshError } from '@/ui/feedback/query-content';
import { type FieldProps, useField } from '@/ui/form/field';
import { Picture } from '@/ui/values/picture';
import { Clipped } from '@/ui/values/values';

const WHOLE_LIBRARY = { ...WHOLE_LIST, sort: 'name', order: 'asc' } as const;

/** Picks one image of the library, a newly uploaded one, or none. */
export function ImageField<Values extends FieldValues, Output>({
  control,
  name,
  label,
}: FieldProps<Values, Output>) {
  const { t } = useTranslation();
  const { field, fieldState } = useField(control, name);
  const images = useListProductImages(WHOLE_LIBRARY);
  const has = useServerHas();
  const { uploads, add } = useUploads(({ id }) => id && field.onChange(String(id)));
  const error = uploads.at(-1)?.failure ?? fieldState.error?.message;
  const choices = [
    { value: '', title: t('admin.products.no_image'), link: undefined },
    ...(images.data?.data ?? []).map((image) => ({
      value: String(image.id),
      title: image.name,
      link: image.image,
    })),
  ];

  return (
    <Box as="fieldset" minW="0">
      <Box as="legend" mb="1.5" fontWeight="medium">
        {label}
      </Box>
      <SimpleGrid columns={{ base: 2, sm: 3 }} gap="1" maxH="36" p="1" overflowY="auto">
        {choices.map(({ value, title, link }) => (
          <Check
            key={value}
            type="radio"
            name={name}
            flexShrink="0"
            checked={field.value === value}
            onChange={() => field.onChange(value)}
          >
            <Picture link={link} size="medium" />
            <Clipped text={title} />
          </Check>
        ))}
      </SimpleGrid>
      {has('uploadProductImage') && (
        <Box asChild mt="1">
          <FileButton
            isSmall
            isLoading={uploads.some(isUnderWay)}
            inputLabel={t('admin.images.files')}
            picker={{ accept: Object.values(IMAGE_TYPES).join() }}
            onFiles={add}
          >
            {t('admin.products.upload_image')}
          </FileButton>
        </Box>
      )}
      <RefreshError query={images} />
      {error && (
        <Text role="alert" textStyle="xs" color="fg.error">
          {error}
        </Text>
      )}
    </Box>
  );
}
