import type { LinkOptions } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { ConfirmDialog } from '@/ui/dialog/confirm-dialog';

import { useLeaving } from './use-leaving';

interface DeleteDialogProps {
  name: string;
  /** The generated hook of the operation. */
  useDelete: (options: { mutation: ReturnType<typeof useLeaving> }) => {
    mutateAsync: (variables: { id: number }) => Promise<unknown>;
  };
  id: number;
  list: LinkOptions;
  onClose: () => void;
  children: ReactNode;
}

/** Deletes the record whose page is open, and leaves for its list. */
export function DeleteDialog({ name, useDelete, id, list, onClose, children }: DeleteDialogProps) {
  const { t } = useTranslation();
  const deletion = useDelete({ mutation: useLeaving(list, t('app.global.deleted', { name })) });

  return (
    <ConfirmDialog
      title={t('app.global.delete_title', { name })}
      confirmLabel={t('app.global.delete')}
      onConfirm={() => deletion.mutateAsync({ id })}
      onClose={onClose}
    >
      {children}
    </ConfirmDialog>
  );
}
