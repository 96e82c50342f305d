import { Dialog, Stack } from '@chakra-ui/react';
import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { describeFailure } from '@/i18n/describe-failure';
import { saveFile } from '@/lib/browser';
import { today } from '@/lib/dates';
import { Button } from '@/ui/controls/button';
import { Check } from '@/ui/controls/check';
import { Modal } from '@/ui/dialog/modal';
import { Notice } from '@/ui/feedback/notice';
import { ProgressBar } from '@/ui/feedback/progress-bar';
import { toastFailure } from '@/ui/feedback/toast';
import { Form, SubmitButton } from '@/ui/form/form';
import { FormError } from '@/ui/form/form-error';
import { useAbortOnUnmount } from '@/ui/hooks/use-abort-on-unmount';

import { EXPORT_LIMIT, type ExportSource } from './export-source';
import { LONGEST_XLSX_TEXT } from './sheet';
import { writeFile } from './write-file';
import type { Format } from './writer.worker';

interface Choices {
  format: Format;
  hasAllColumns: boolean;
}

export default function ExportDialog({
  source,
  onClose,
}: {
  source: ExportSource;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const form = useForm<Choices>({ defaultValues: { format: 'xlsx', hasAllColumns: false } });
  const [rowsRead, setRowsRead] = useState<number>();
  const { count } = source;
  const isTooLong = count > EXPORT_LIMIT;

  const startWork = useAbortOnUnmount();

  async function exportRows({ format, hasAllColumns }: Choices) {
    const signal = startWork();
    setRowsRead(0);
    try {
      const { file, textsCut } = await writeFile(source.read(hasAllColumns), {
        format,
        signal,
        onProgress: setRowsRead,
      });
      saveFile(file, `${source.name}-${today()}.${format}`);
      if (textsCut > 0)
        toastFailure(t('admin.export.cut', { total: textsCut, limit: LONGEST_XLSX_TEXT }));
      onClose();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  const describe = (error: unknown) => t('admin.export.failed', { reason: describeFailure(error) });

  return (
    <Modal title={t('admin.list.export')} onDismiss={onClose} closeOnInteractOutside={false}>
      <Form form={form} onSubmit={exportRows} guardsInput={false}>
        <Dialog.Body>
          <Stack gap="4">
            <Dialog.Description>{t(source.summary, { count })}</Dialog.Description>
            {isTooLong ? (
              <Notice status="error">{t('admin.export.too_long', { limit: EXPORT_LIMIT })}</Notice>
            ) : (
              <Stack as="fieldset" gap="0" aria-label={t('admin.export.file')}>
                {(['xlsx', 'csv'] as const).map((format) => (
                  <Check key={format} type="radio" value={format} {...form.register('format')}>
                    {t(`admin.export.format.${format}`)}
                  </Check>
                ))}
                {source.hasMoreColumns && (
                  <Check {...form.register('hasAllColumns')}>{t('admin.export.all_columns')}</Check>
                )}
              </Stack>
            )}
            {form.formState.isSubmitting && (
              <ProgressBar
                value={rowsRead}
                max={count}
                label={
                  rowsRead === undefined
                    ? t('admin.export.writing')
                    : t('admin.export.reading', { done: rowsRead, total: count })
                }
              />
            )}
            <FormError describe={describe} />
          </Stack>
        </Dialog.Body>
        <Dialog.Footer>
          <Button onClick={onClose}>{t('app.global.cancel')}</Button>
          {!isTooLong && <SubmitButton>{t('admin.export.start')}</SubmitButton>}
        </Dialog.Footer>
      </Form>
    </Modal>
  );
}
