import { Box, Button, Center, Text } from '@chakra-ui/react';
import { FileText, FileUp } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Panel } from '@/ui/section-card';
import { toastFailure } from '@/ui/toast';

import { MOST_MEGABYTES, MOST_MOVEMENTS } from './reading/statement';

interface DropZoneProps {
  fileName: string | undefined;
  onFile: (file: File) => void;
}

export function DropZone({ fileName, onFile }: DropZoneProps) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const [isDragging, setDragging] = useState(false);
  const take = useEffectEvent((files: FileList) => {
    if (files.length > 1) toastFailure(t('admin.import.one_file'));
    else if (files[0]) onFile(files[0]);
  });

  // The whole window takes the file: one dropped beside the zone would replace the console.
  useEffect(() => {
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') take(event.dataTransfer.files);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  const Icon = fileName ? FileText : FileUp;
  return (
    <Panel
      display="flex"
      alignItems="center"
      gap="3"
      px="4"
      borderStyle="dashed"
      borderColor={isDragging ? 'brand.border' : 'border.emphasized'}
      bg={isDragging ? 'brand.subtle' : 'bg.panel'}
      {...(fileName
        ? { py: '3', flexWrap: 'wrap' }
        : { py: '16', flexDirection: 'column', textAlign: 'center' })}
    >
      <Center boxSize="10" flexShrink="0" rounded="full" bg="bg.muted" color="fg.muted">
        <Icon />
      </Center>
      <Box flex={fileName && '1 1 10rem'} minW="0">
        <Text fontWeight="medium" overflowWrap="anywhere">
          {fileName ?? t('admin.import.drop')}
        </Text>
        <Text color="fg.muted" fontSize="table">
          {fileName
            ? t('admin.import.stays_here')
            : t('admin.import.formats', { megabytes: MOST_MEGABYTES, movements: MOST_MOVEMENTS })}
        </Text>
      </Box>
      <Button
        {...(!fileName && { variant: 'solid', colorPalette: 'brand' })}
        onClick={() => input.current?.click()}
      >
        {t(fileName ? 'admin.import.choose_another' : 'admin.import.choose')}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={t('admin.import.file')}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Or choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </Panel>
  );
}
