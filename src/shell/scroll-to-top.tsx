import { IconButton } from '@chakra-ui/react';
import { ArrowUp } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { useObservable } from '@/lib/observable';

const SHOWN_AFTER_PX = 200;

const isScrolled = {
  get: () => window.scrollY > SHOWN_AFTER_PX,
  subscribe(listener: () => void) {
    window.addEventListener('scroll', listener, { passive: true });
    return () => window.removeEventListener('scroll', listener);
  },
};

export function ScrollToTop() {
  const { t } = useTranslation();
  if (!useObservable(isScrolled)) return null;
  return (
    <IconButton
      aria-label={t('admin.shell.scroll_to_top')}
      position="fixed"
      bottom="4"
      insetEnd="4"
      rounded="full"
      shadow="md"
      onClick={() => window.scrollTo({ top: 0, behavior: 'smooth' })}
    >
      <ArrowUp />
    </IconButton>
  );
}
