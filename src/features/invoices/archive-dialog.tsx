import { Dialog, Stack } from '@chakra-ui/react';
import { useQueryClient } from '@tanstack/react-query';
import { t } from 'i18next';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { readListState, toListParams } from '@/components/list/list-state';
import { describeFailure } from '@/i18n/describe-failure';
import { saveFile } from '@/lib/browser';
import type { Search } from '@/lib/urls';
import { Button } from '@/ui/controls/button';
import { optionsOf } from '@/ui/controls/select';
import { Modal } from '@/ui/dialog/modal';
import { ProgressBar } from '@/ui/feedback/progress-bar';
import { toastFailure } from '@/ui/feedback/toast';
import { SelectField } from '@/ui/form/choice-fields';
import { Form, SubmitButton } from '@/ui/form/form';
import { FormError } from '@/ui/form/form-error';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useAbortOnUnmount } from '@/ui/hooks/use-abort-on-unmount';

import { invoiceList } from './invoice-list';
import { KIND_LABELS } from './kinds';
import { buildArchive } from './month-archive';
import { monthOptions } from './months';

const schema = z.object({ month: z.string(), kind: z.string() });

const describe = (error: unknown) =>
  t('admin.invoices.zip.failed', { reason: describeFailure(error) });

/** The ZIP holds what the list would show for the chosen month and kind. */
export default function ArchiveDialog({
  search,
  onClose,
}: {
  search: Search;
  onClose: () => void;
}) {
  const { t } = useTranslation();
  const queryClient = useQueryClient();
  const state = readListState(invoiceList, search);
  const { month: listedMonth, kind: listedKind = '', ...others } = state.filters;
  const months = monthOptions();
  const form = useSchemaForm(schema, {
    month: listedMonth ?? months[1]?.value ?? '',
    kind: listedKind,
  });
  const chosenKind = useWatch({ control: form.control, name: 'kind' });
  const isNarrowed = Boolean(chosenKind || state.search) || Object.keys(others).length > 0;
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const startWork = useAbortOnUnmount();

  async function download({ month, kind }: z.output<typeof schema>) {
    const signal = startWork();
    const params = toListParams(invoiceList, { ...state, filters: { ...others, month, kind } });
    setProgress(undefined);
    try {
      const { archive, withoutIsdoc } = await buildArchive(queryClient, params, {
        signal,
        onProgress: (done, total) => setProgress({ done, total }),
      });
      saveFile(archive, `${kind || 'document'}s-${month}.zip`);
      if (withoutIsdoc > 0) toastFailure(t('admin.invoices.zip.no_isdoc', { total: withoutIsdoc }));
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
              options={[...optionsOf(KIND_LABELS), { value: '', label: t('admin.list.all') }]}
            />
            {form.formState.isSubmitting && (
              <ProgressBar
                value={progress?.done}
                max={progress?.total ?? 1}
                label={progress ? t('admin.bulk.progress', progress) : t('app.global.loading')}
              />
            )}
            <FormError
              describe={describe}
              warning={isNarrowed ? t('admin.invoices.zip.narrowed') : undefined}
            />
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
