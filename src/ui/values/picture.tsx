import { clsx } from 'clsx';
import { ImageIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';

import { toServerUrl } from '@/lib/urls';

import styles from './picture.module.css';

interface PictureProps {
  link: string | null | undefined;
  /** A cover fills the width of its card. */
  size: 'small' | 'medium' | 'large' | 'cover';
  className?: string;
  children?: ReactNode;
}

/** An image that a record links to, beside its name. The children stand in for a missing one. */
export function Picture({ link, size, className, children = <ImageIcon /> }: PictureProps) {
  const [brokenLink, setBrokenLink] = useState<string>();
  const url = link && link !== brokenLink && /^(https?:)?\//.test(link) && toServerUrl(link);

  return (
    <span aria-hidden className={clsx(styles.picture, className)} data-size={size}>
      {url ? (
        <img src={url.href} alt="" loading="lazy" onError={() => setBrokenLink(link)} />
      ) : (
        children
      )}
    </span>
  );
}
