import { Dialog, Stack } from '@chakra-ui/react';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import type { Customer } from '@/api/generated/model';
import type { ActionDialogProps } from '@/components/actions/action';
import { saveFile } from '@/lib/browser';
import { today } from '@/lib/dates';
import { useCurrentUser } from '@/session/current-user';
import { Button } from '@/ui/controls/button';
import { Modal } from '@/ui/dialog/modal';
import { Notice } from '@/ui/feedback/notice';
import { ProgressBar } from '@/ui/feedback/progress-bar';
import { Form, SubmitButton } from '@/ui/form/form';
import { FormError } from '@/ui/form/form-error';
import { useAbortOnUnmount } from '@/ui/hooks/use-abort-on-unmount';

import { buildDataArchive } from './data-archive';

export default function DownloadDialog({ row: customer, onClose }: ActionDialogProps<Customer>) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const user = useCurrentUser();
  const form = useForm();
  const startWork = useAbortOnUnmount();
  const [progress, setProgress] = useState({ done: 0, total: 1 });
  const [missing, setMissing] = useState<string[]>();

  async function download() {
    const signal = startWork();
    setMissing(undefined);
    try {
      const built = await buildDataArchive(customer, {
        queryClient,
        user,
        signal,
        onProgress: (done, total) => setProgress({ done, total }),
      });
      signal.throwIfAborted();
      saveFile(built.archive, `customer-${customer.id}-${today()}.zip`);
      setMissing(built.missing);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  return (
    <Modal
      title={t('admin.privacy.download')}
      size="md"
      onDismiss={onClose}
      closeOnInteractOutside={false}
    >
      <Form form={form} onSubmit={download} guardsInput={false}>
        <Dialog.Body>
          <Stack gap="4">
            <Dialog.Description>{t('admin.privacy.download_text')}</Dialog.Description>
            {form.formState.isSubmitting && (
              <ProgressBar
                value={progress.done}
                max={progress.total}
                label={t('admin.bulk.progress', progress)}
              />
            )}
            {missing?.length === 0 && (
              <Notice status="info">{t('admin.privacy.saved_whole')}</Notice>
            )}
            {Boolean(missing?.length) && (
              <Notice status="warning" title={t('admin.privacy.saved_without')}>
                <ul>
                  {missing?.map((line) => (
                    <li key={line}>{line}</li>
                  ))}
                </ul>
              </Notice>
            )}
            <FormError />
          </Stack>
        </Dialog.Body>
        <Dialog.Footer>
          <Button onClick={onClose}>{t(missing ? 'app.global.close' : 'app.global.cancel')}</Button>
          <SubmitButton>{t('admin.invoices.zip.start')}</SubmitButton>
        </Dialog.Footer>
      </Form>
    </Modal>
  );
}
