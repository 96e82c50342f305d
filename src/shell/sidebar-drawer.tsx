import { Box, Drawer, Portal } from '@chakra-ui/react';
import { drawerSlotRecipe } from '@chakra-ui/react/theme';
import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { Button } from '@/ui/controls/button';

import { Sidebar } from './sidebar';

export default function SidebarDrawer({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Drawer.Root recipe={drawerSlotRecipe} open placement="start" onOpenChange={onClose}>
      <Portal>
        <Drawer.Backdrop />
        <Drawer.Positioner>
          <Drawer.Content aria-label={t('admin.shell.menu')} maxW="sidebar">
            <Sidebar onNavigate={onClose} />
            <Box asChild color="sidebar.fg" position="absolute" top="2" insetEnd="2">
              <Button isIcon aria-label={t('app.global.close')} variant="plain" onClick={onClose}>
                <X />
              </Button>
            </Box>
          </Drawer.Content>
        </Drawer.Positioner>
      </Portal>
    </Drawer.Root>
  );
}
