import { useEffect } from 'react';

import { getConfig } from '@/lib/config';

export function usePageTitle(title: string) {
  useEffect(() => {
    document.title = `${title} – ${getConfig().brand} Admin`;
  }, [title]);
}
