import { Box, Flex, Text } from '@chakra-ui/react';
import { ImageUp } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { isUnderWay, useUploads } from '@/components/use-uploads';
import { IMAGE_TYPES } from '@/lib/images';
import { DropZone } from '@/ui/controls/drop-zone';
import { ProgressBar } from '@/ui/feedback/progress-bar';
import { Card } from '@/ui/layout/card';

const STATE_COLORS = {
  waiting: 'fg.muted',
  sending: 'fg.muted',
  done: 'brand.fg',
  failed: 'fg.error',
};

export function Uploader() {
  const { t } = useTranslation();
  const { uploads, add } = useUploads();
  const total = uploads.length;
  const settled = total - uploads.filter(isUnderWay).length;

  return (
    <>
      <DropZone
        icon={ImageUp}
        title={t('admin.images.drop')}
        hint={t('admin.images.formats')}
        buttonLabel={t('admin.images.choose')}
        inputLabel={t('admin.images.files')}
        isCompact
        picker={{ multiple: true, accept: Object.values(IMAGE_TYPES).join() }}
        onFiles={add}
      />
      {total > 0 && (
        <Box asChild p="4">
          <Card as="section" aria-label={t('admin.images.uploads')}>
            {settled < total ? (
              <ProgressBar
                value={settled}
                max={total}
                label={t('admin.bulk.progress', { done: settled, total })}
              />
            ) : (
              <Text role="status" fontWeight="medium">
                {t('admin.images.uploaded', {
                  done: uploads.filter(({ state }) => state === 'done').length,
                  total,
                })}
              </Text>
            )}
            <Box as="ul" mt="2" fontSize="table">
              {uploads.map(({ file, state, failure }, index) => (
                <Flex
                  as="li"
                  key={index}
                  justify="space-between"
                  wrap="wrap"
                  columnGap="4"
                  py="0.5"
                >
                  <Text overflowWrap="anywhere">{file.name}</Text>{' '}
                  <Text color={STATE_COLORS[state]}>
                    {state === 'failed' ? failure : t(`admin.images.state.${state}`)}
                  </Text>
                </Flex>
              ))}
            </Box>
          </Card>
        </Box>
      )}
    </>
  );
}
