import { t } from 'i18next';
import { useRef, useState } from 'react';

import type { ProductImage } from '@/api/generated/model';
import { useUploadProductImage } from '@/api/generated/products';
import { describeFailure } from '@/i18n/describe-failure';
import { markShown, Refused } from '@/lib/failure';
import { inspectImage, MOST_IMAGE_BYTES } from '@/lib/images';
import { useUnsavedChanges } from '@/lib/unsaved';

export interface Upload {
  file: File;
  state: 'waiting' | 'sending' | 'done' | 'failed';
  failure?: string;
}

export const isUnderWay = ({ state }: Upload) => state === 'waiting' || state === 'sending';

async function toImageUpload(file: File) {
  // Read at most one byte past the limit, which is enough to refuse a large file.
  const found = inspectImage(
    new Uint8Array(await file.slice(0, MOST_IMAGE_BYTES + 1).arrayBuffer()),
  );
  if (typeof found === 'string') throw new Refused(t(`app.product.cause.${found}`));
  const image = new File([file], file.name, { type: found.mimeType });
  return { image, name: file.name.replace(/(?<=.)\.\w+$/, '') };
}

/** Uploads files one at a time. A failure does not stop the queue, and files can be added to it. */
export function useUploads(onUploaded?: (image: ProductImage) => void) {
  const { mutateAsync } = useUploadProductImage();
  const [uploads, setUploads] = useState<Upload[]>([]);
  const queue = useRef(Promise.resolve());
  useUnsavedChanges(uploads.some(isUnderWay));

  async function upload(file: File) {
    const record = (outcome: Omit<Upload, 'file'>) =>
      setUploads((all) => all.map((other) => (other.file === file ? { file, ...outcome } : other)));
    record({ state: 'sending' });
    try {
      const image = await mutateAsync({ data: await toImageUpload(file) });
      record({ state: 'done' });
      onUploaded?.(image);
    } catch (error) {
      markShown(error);
      record({ state: 'failed', failure: describeFailure(error) });
    }
  }

  function add(files: File[]) {
    setUploads((all) => [
      ...(all.some(isUnderWay) ? all : []),
      ...files.map((file): Upload => ({ file, state: 'waiting' })),
    ]);
    for (const file of files) queue.current = queue.current.then(() => upload(file));
  }

  return { uploads, add };
}
