import { Center, type CenterProps, chakra } from '@chakra-ui/react';
import { ImageIcon } from 'lucide-react';
import { useState } from 'react';

import { toServerUrl } from '@/lib/urls';

interface PictureProps extends CenterProps {
  link: string | null | undefined;
}

/** An image that a record links to, beside its name. The children stand in for a missing one. */
export function Picture({ link, children = <ImageIcon />, ...box }: PictureProps) {
  const [brokenLink, setBrokenLink] = useState<string>();
  const url = link && link !== brokenLink && /^(https?:)?\//.test(link) && toServerUrl(link);

  return (
    <Center
      as="span"
      aria-hidden
      flexShrink="0"
      overflow="clip"
      rounded="l2"
      bg="bg.muted"
      color="fg.subtle"
      {...box}
    >
      {url ? (
        <chakra.img
          src={url.href}
          alt=""
          loading="lazy"
          boxSize="full"
          objectFit="contain"
          onError={() => setBrokenLink(link)}
        />
      ) : (
        children
      )}
    </Center>
  );
}
