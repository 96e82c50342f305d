import { t } from 'i18next';

import { describeFailure } from '@/i18n/describe-failure';
import { copyText } from '@/lib/browser';
import { observable } from '@/lib/observable';

interface Toast {
  type: 'success' | 'error';
  title: string;
  description?: string;
  duration?: number;
  action?: { label: string; onClick: () => void };
}

/** Toasts wait here for the toaster, whose code loads on demand. */
export const waitingToasts = observable<Toast[] | undefined>(undefined);

const show = (toast: Toast) => waitingToasts.set([...(waitingToasts.get() ?? []), toast]);

export const toastSuccess = (title: string, options?: Pick<Toast, 'duration'>) =>
  show({ type: 'success', title, duration: 4000, ...options });

export const toastFailure = (title: string, error?: unknown, retry?: () => void) =>
  show({
    type: 'error',
    title,
    description: error ? describeFailure(error) : undefined,
    duration: 10_000,
    action: retry && { label: t('app.global.retry'), onClick: retry },
  });

export async function copyWithToast(text: string) {
  if (await copyText(text)) toastSuccess(t('app.global.copied'), { duration: 1000 });
  else toastFailure(t('app.global.copy_failed'));
}
