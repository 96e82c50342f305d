import { Box } from '@chakra-ui/react';
import { ArrowUp } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/controls/button';

const SHOWN_AFTER_PX = 200;

export function ScrollToTop() {
  const { t } = useTranslation();
  // Reading the position while rendering would force a layout of a page that is half built.
  const [isScrolled, setScrolled] = useState(false);
  useEffect(() => {
    const follow = () => setScrolled(window.scrollY > SHOWN_AFTER_PX);
    window.addEventListener('scroll', follow, { passive: true });
    return () => window.removeEventListener('scroll', follow);
  }, []);

  if (!isScrolled) return null;
  return (
    <Box asChild position="fixed" bottom="4" insetEnd="4" rounded="full" shadow="md">
      <Button
        isIcon
        aria-label={t('admin.shell.scroll_to_top')}
        onClick={() => window.scrollTo({ top: 0, behavior: 'smooth' })}
      >
        <ArrowUp />
      </Button>
    </Box>
  );
}
