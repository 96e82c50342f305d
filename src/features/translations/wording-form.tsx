import { Box, HStack } from '@chakra-ui/react';
import { t } from 'i18next';
import { type KeyboardEvent, useEffect } from 'react';
import * as z from 'zod';

import { useUpdateTranslation } from '@/api/generated/translations';
import { updateTranslationBody } from '@/api/generated/zod/translations';
import { reread } from '@/api/prefetch';
import { byKey } from '@/api/remote-texts';
import { overlayTexts } from '@/i18n/setup';
import { Button } from '@/ui/controls/button';
import { Textarea } from '@/ui/controls/input';
import { useDismissGuard } from '@/ui/dialog/use-dismiss-guard';
import { useHasChanges } from '@/ui/form/baseline';
import { FormField } from '@/ui/form/field';
import { Form, SubmitButton } from '@/ui/form/form';
import { FormError } from '@/ui/form/form-error';
import { formSchema } from '@/ui/form/form-schema';
import { requiredField } from '@/ui/form/schemas';
import { useSchemaForm } from '@/ui/form/use-schema-form';
import { useSharedEdit } from '@/ui/form/use-shared-edit';

import { isEdited, type Wording } from './entries';
import { comparePlaceholders } from './placeholders';
import { remoteOptions } from './use-entries';

/** Keeps typed text when a search or a page change unmounts its row. */
export const drafts = new Map<string, string>();

export const draftName = ({ language, key }: Wording) => `${language} ${key}`;

function schemaFor({ model }: Wording) {
  const keeps = (side: 'lost' | 'invented') => {
    const wrong = (text: unknown) => comparePlaceholders(String(text), model)[side];
    return z.refine<string>((text) => wrong(text).length === 0, {
      error: ({ input }) =>
        t(`admin.translations.${side}`, { placeholders: wrong(input).join(', ') }),
    });
  };
  return formSchema(updateTranslationBody, {
    text: requiredField().check(keeps('invented'), keeps('lost')),
  });
}

export function WordingForm({
  wording,
  label,
  onClose,
}: {
  wording: Wording;
  label: string;
  onClose: () => void;
}) {
  const update = useUpdateTranslation();
  const { language, key, shipped } = wording;
  const name = draftName(wording);
  const values = { text: wording.text ?? '' };
  const form = useSchemaForm(schemaFor(wording), values, 'onSubmit');
  const shared = useSharedEdit(form, {
    values,
    fields: [{ name: 'text', label }],
    reread: async (queryClient) => ({
      text: byKey(await reread(queryClient, remoteOptions(language)))[key] ?? shipped ?? '',
    }),
  });

  useEffect(() => {
    const draft = drafts.get(name);
    if (draft === undefined) form.setFocus('text');
    else form.setValue('text', draft, { shouldDirty: true });

    // Drop the draft on leaving the page, which the user has confirmed.
    const { pathname } = window.location;
    return () => {
      if (window.location.pathname !== pathname) drafts.clear();
    };
  }, [form, name]);

  /** A text equal to the built-in one is saved as empty, so that it follows later releases. */
  async function save(text: string) {
    await update.mutateAsync({
      data: { key, languageCode: language, text: text === shipped ? '' : text },
    });
    overlayTexts(language, { [key]: text });
  }

  function close() {
    drafts.delete(name);
    onClose();
  }

  const guard = useDismissGuard(useHasChanges(form), close);

  function press(event: KeyboardEvent<HTMLTextAreaElement>) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'Escape') guard.dismiss();
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }

  return (
    <Form
      form={form}
      gap="1.5"
      locksInput
      sharedEdit={shared}
      onSubmit={({ text }) => save(text)}
      onSaved={close}
    >
      <FormField
        control={form.control}
        name="text"
        label={label}
        hideLabel
        hint={isEdited(wording) ? t('admin.translations.shipped', { text: shipped }) : undefined}
      >
        {(input) => (
          <Box asChild fontSize="table">
            <Textarea
              {...input}
              lang={language}
              rows={2}
              onKeyDown={press}
              onChange={({ target }) => {
                drafts.set(name, target.value);
                input.onChange(target.value);
              }}
            />
          </Box>
        )}
      </FormField>
      <FormError />
      <HStack gap="1.5" wrap="wrap">
        <SubmitButton isSmall>{t('app.global.save')}</SubmitButton>
        <Button isSmall onClick={close}>
          {t('app.global.cancel')}
        </Button>
        {shipped && isEdited(wording) && (
          <Box asChild ms="auto">
            <Button
              type="submit"
              isSmall
              onClick={() => form.setValue('text', shipped, { shouldDirty: true })}
            >
              {t('admin.translations.revert')}
            </Button>
          </Box>
        )}
      </HStack>
      {guard.dialog}
    </Form>
  );
}
