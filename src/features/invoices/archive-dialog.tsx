import { Button, Dialog, Stack } from '@chakra-ui/react';
import { useQueryClient } from '@tanstack/react-query';
import { t } from 'i18next';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { readListState } from '@/components/list/list-state';
import { describeFailure } from '@/i18n/describe-failure';
import { saveFile } from '@/lib/browser';
import { isKeyOf } from '@/lib/objects';
import type { Search } from '@/lib/urls';
import { optionsOf } from '@/ui/controls/select';
import { Modal } from '@/ui/dialog/modal';
import { ProgressBar } from '@/ui/feedback/progress-bar';
import { SelectField } from '@/ui/form/choice-fields';
import { Form, SubmitButton } from '@/ui/form/form';
import { FormError } from '@/ui/form/form-error';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useAbortOnUnmount } from '@/ui/hooks/use-abort-on-unmount';

import { invoiceList, KIND_LABELS } from './invoice-list';
import { buildArchive } from './month-archive';
import { issuedIn, monthOptions } from './months';

const schema = z.object({ month: z.string(), kind: z.string() });

const describe = (error: unknown) =>
  t('admin.invoices.zip.failed', { reason: describeFailure(error) });

/** It starts from the list's filter, or else from last month's invoices. */
export default function ArchiveDialog({
  search,
  onClose,
}: {
  search: Search;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const { filters } = readListState(invoiceList, search);
  const months = monthOptions();
  const form = useSchemaForm(schema, {
    month: filters.month ?? months[1]?.value ?? '',
    kind: filters.kind ?? 'invoice',
  });
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const startWork = useAbortOnUnmount();

  async function download({ month, kind }: z.output<typeof schema>) {
    const signal = startWork();
    const filter = { ...issuedIn(month), kind: isKeyOf(KIND_LABELS, kind) ? kind : undefined };
    setProgress(undefined);
    try {
      const archive = await buildArchive(queryClient, filter, {
        signal,
        onProgress: (done, total) => setProgress({ done, total }),
      });
      saveFile(archive, `${kind || 'document'}s-${month}.zip`);
      onClose();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  return (
    <Modal title={t('admin.invoices.zip.title')} onDismiss={onClose} closeOnInteractOutside={false}>
      <Form form={form} onSubmit={download} guardsInput={false}>
        <Dialog.Body>
          <Stack gap="4">
            <Dialog.Description>{t('admin.invoices.zip.text')}</Dialog.Description>
            <SelectField
              control={form.control}
              name="month"
              label={t('admin.invoices.month')}
              options={months}
            />
            <SelectField
              control={form.control}
              name="kind"
              label={t('admin.invoices.kind')}
              options={[
                ...optionsOf(KIND_LABELS),
                { value: '', label: t('admin.invoices.zip.both') },
              ]}
            />
            {form.formState.isSubmitting && (
              <ProgressBar
                value={progress?.done}
                max={progress?.total ?? 1}
                label={progress ? t('admin.bulk.progress', progress) : t('app.global.loading')}
              />
            )}
            <FormError describe={describe} />
          </Stack>
        </Dialog.Body>
        <Dialog.Footer>
          <Button onClick={onClose}>{t('app.global.cancel')}</Button>
          <SubmitButton>{t('admin.invoices.zip.start')}</SubmitButton>
        </Dialog.Footer>
      </Form>
    </Modal>
  );
}
