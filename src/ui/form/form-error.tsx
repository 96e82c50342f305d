import { createContext, use } from 'react';
import { useFormState } from 'react-hook-form';
import { useTranslation } from 'react-i18next';

import { describeFailure, titleOfFailure } from '@/i18n/describe-failure';

import { Notice } from '../feedback/notice';

export const SubmitResultContext = createContext<{ error?: unknown; savedPart?: string }>({});

interface FormErrorProps {
  /** Replaces the usual wording. */
  describe?: (error: unknown) => string;
  /** What failed, where "Not saved" would not say it. */
  title?: string;
  warning?: string;
}

/** Where the form's last failure shows, or else its warning. */
export function FormError({ describe, title, warning }: FormErrorProps) {
  const { t } = useTranslation();
  const { error, savedPart } = use(SubmitResultContext);
  // A successful submit can cause a warning just before the dialog closes, so hide it until then.
  const { isSubmitting } = useFormState();
  if (savedPart && !isSubmitting)
    return (
      <Notice status="error" title={t('app.global.partly_saved')}>
        {savedPart} {error !== undefined && describeFailure(error)}
      </Notice>
    );
  if (!error) return warning && !isSubmitting && <Notice status="warning">{warning}</Notice>;
  return (
    <Notice status="error" title={describe ? undefined : titleOfFailure(error, title)}>
      {(describe ?? describeFailure)(error)}
    </Notice>
  );
}
