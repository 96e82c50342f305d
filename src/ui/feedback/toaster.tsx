import { createToaster, Portal, Stack, Toast, Toaster as ChakraToaster } from '@chakra-ui/react';
import { toastSlotRecipe } from '@chakra-ui/react/theme';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';

import { useObservable } from '@/lib/observable';

import { waitingToasts } from './toast';

// Over the header, where a toast covers no Save, paging or bulk action.
const toaster = createToaster({ placement: 'top', offsets: '4px', pauseOnPageIdle: true });

export default function Toaster() {
  const { t } = useTranslation();
  const waiting = useObservable(waitingToasts);
  useEffect(() => {
    // Deferred: Chakra's toaster subscribes in a microtask, and cannot render during an effect.
    const timer = setTimeout(() => {
      if (!waiting?.length) return;
      for (const toast of waitingToasts.get() ?? []) toaster.create(toast);
      waitingToasts.set([]);
    });
    return () => clearTimeout(timer);
  }, [waiting]);

  return (
    <Portal>
      <ChakraToaster
        toaster={toaster}
        aria-label={t('app.global.notifications')}
        insetInline={{ mdDown: '4' }}
      >
        {({ type, title, description, action }) => (
          <Toast.Root
            recipe={toastSlotRecipe}
            bg={type === 'success' ? 'brand.solid' : undefined}
            width={{ md: 'sm' }}
            py="3"
            pe="10"
          >
            <Toast.Indicator />
            <Stack gap="0.5" flex="1" minW="0">
              <Toast.Title>{title}</Toast.Title>
              {description && <Toast.Description opacity="1">{description}</Toast.Description>}
            </Stack>
            {action && <Toast.ActionTrigger>{action.label}</Toast.ActionTrigger>}
            <Toast.CloseTrigger aria-label={t('app.global.close')} top="2" insetEnd="2" />
          </Toast.Root>
        )}
      </ChakraToaster>
    </Portal>
  );
}
