import { t } from 'i18next';
import { useEffect, useRef } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';

import { describeFailure, titleOfFailure } from '@/i18n/describe-failure';
import { markShown } from '@/lib/failure';

import { markFieldSaved } from './baseline';
import { SubmitStopped } from './form';

/**
 * For a form whose fields each have their own call. The changed fields are sent in parallel.
 * Those that succeed count as saved, and each failed one keeps its value and shows its error.
 */
export function useFieldSaves<Input extends FieldValues, Output>(
  form: UseFormReturn<Input, unknown, Output>,
  labels: { name: Path<Input>; label: string }[],
) {
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  async function saveField(name: Path<Input>, save: () => Promise<unknown>) {
    const sent = form.getValues(name);
    try {
      await save();
    } catch (failure) {
      if (isMounted.current) markShown(failure);
      form.setError(name, {
        type: 'server',
        message: `${titleOfFailure(failure)}. ${describeFailure(failure)}`,
      });
      throw failure;
    }
    markFieldSaved(form, name, sent);
  }

  return async (saves: [Path<Input>, () => Promise<unknown>][]) => {
    const changed = saves.filter(([name]) => form.getFieldState(name).isDirty);
    const outcomes = await Promise.allSettled(changed.map((field) => saveField(...field)));
    const failed = outcomes.find((outcome) => outcome.status === 'rejected');
    if (!failed) return;
    const saved = changed.filter((_, index) => outcomes[index]?.status === 'fulfilled');
    const fields = labels
      .filter((field) => saved.some(([name]) => name === field.name))
      .map(({ label }) => label)
      .join(', ');
    throw new SubmitStopped(failed.reason, fields && t('app.global.saved_fields', { fields }));
  };
}
