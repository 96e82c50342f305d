import { Box, Center, Flex, Text } from '@chakra-ui/react';
import type { LucideIcon } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';

import { FileButton, type FilePicking } from './file-button';

interface DropZoneProps extends FilePicking {
  icon: LucideIcon;
  title: string;
  hint: string;
  buttonLabel: string;
  /** A smaller zone, for a page with other content. */
  isCompact?: boolean;
}

export function DropZone({
  icon: Icon,
  title,
  hint,
  buttonLabel,
  inputLabel,
  isCompact,
  picker,
  onFiles,
}: DropZoneProps) {
  const [isDragging, setDragging] = useState(false);
  const take = useEffectEvent(onFiles);

  // Listen on the window, or the browser would open a file that is dropped outside the zone.
  useEffect(() => {
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setDragging(event.type === 'dragover');
      if (event.type === 'drop') take([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  return (
    <Flex
      align="center"
      gap="3"
      px="4"
      rounded="l3"
      borderWidth="1px"
      borderStyle="dashed"
      borderColor={isDragging ? 'brand.border' : 'border.emphasized'}
      bg={isDragging ? 'brand.subtle' : 'bg.panel'}
      {...(isCompact
        ? { py: '3', wrap: 'wrap' }
        : { py: '16', direction: 'column', textAlign: 'center' })}
    >
      <Center boxSize="10" flexShrink="0" rounded="full" bg="bg.muted" color="fg.muted">
        <Icon />
      </Center>
      <Box flex={isCompact ? '1 1 10rem' : undefined} minW="0">
        <Text fontWeight="medium" overflowWrap="anywhere">
          {title}
        </Text>
        <Text color="fg.muted" fontSize="table">
          {hint}
        </Text>
      </Box>
      <FileButton
        {...(!isCompact && { variant: 'solid', color: 'brand' })}
        inputLabel={inputLabel}
        picker={picker}
        onFiles={onFiles}
      >
        {buttonLabel}
      </FileButton>
    </Flex>
  );
}
