import { type LinkOptions, useNavigate } from '@tanstack/react-router';

import { toastSuccess } from '@/ui/feedback/toast';

/** Options for a write that removes the open record. The page is left before the refetch would ask for it. */
export function useLeaving(list: LinkOptions, done: string) {
  const navigate = useNavigate();

  return {
    async onSuccess() {
      toastSuccess(done);
      await navigate({ ...list, ignoreBlocker: true });
    },
  };
}
