import { useTranslation } from 'react-i18next';

import { copyText } from '@/lib/browser';

import { toastFailure, toastSuccess } from './toast';
import { Dash } from './values';

/** An id or a number that staff pass on: monospace, and copied on click. */
export function CopyText({ text }: { text: string | null | undefined }) {
  const { t } = useTranslation();
  if (!text) return <Dash />;

  const copy = async () => {
    if (await copyText(text)) toastSuccess(t('app.global.copied'), { duration: 1000 });
    else toastFailure(t('app.global.copy_failed'));
  };
  return (
    <button
      type="button"
      className="copyable"
      title={t('app.global.copy')}
      onClick={() => void copy()}
    >
      {text}
    </button>
  );
}
