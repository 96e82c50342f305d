import { useTranslation } from 'react-i18next';
import * as z from 'zod/mini';

import { says } from '@/i18n/texts';
import { ConfirmDialog } from '@/ui/dialog/confirm-dialog';
import { FormDialog } from '@/ui/dialog/form-dialog';
import { TextField } from '@/ui/form/text-field';
import { useSchemaForm } from '@/ui/form/use-schema-form';

import type { SavedView } from './preferences';

export interface ViewTask {
  kind: 'save' | 'rename' | 'delete';
  view: SavedView;
}

interface ViewDialogProps {
  task: ViewTask;
  views: SavedView[];
  /** Receives the new list of views, and the one that was saved or renamed. */
  onChange: (views: SavedView[], named?: SavedView) => void;
  onClose: () => void;
}

export default function ViewDialog({
  task: { kind, view },
  views,
  onChange,
  onClose,
}: ViewDialogProps) {
  const { t } = useTranslation();
  const others = views.filter(({ name }) => name !== view.name);
  const isFree = (name: string) => others.every((other) => other.name !== name);
  const form = useSchemaForm(
    z.object({
      name: z
        .string()
        .check(
          z.trim(),
          z.minLength(1),
          z.maxLength(40),
          z.refine(isFree, says('admin.list.view_name_taken')),
        ),
    }),
    { name: view.name },
  );

  function save({ name }: { name: string }) {
    const named = { ...view, name };
    onChange(
      kind === 'save'
        ? [...views, named]
        : views.map((other) => (other.name === view.name ? named : other)),
      named,
    );
  }

  const title = t(`admin.list.${kind}_view`);
  if (kind === 'delete') {
    return (
      <ConfirmDialog
        title={title}
        confirmLabel={title}
        onConfirm={() => onChange(others)}
        onClose={onClose}
      >
        {t('admin.list.delete_view_text', { name: view.name })}
      </ConfirmDialog>
    );
  }
  return (
    <FormDialog
      title={title}
      submitLabel={t('app.global.save')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        control={form.control}
        name="name"
        label={t('admin.list.view_name')}
        hint={t('admin.list.view_hint')}
      />
    </FormDialog>
  );
}
