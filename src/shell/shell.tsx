import { Box, Button, Flex, IconButton, Spacer, Stack } from '@chakra-ui/react';
import { Menu as MenuIcon, PanelLeft } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useObservable } from '@/lib/observable';
import { onDemand } from '@/ui/on-demand';
import { waitingToasts } from '@/ui/toast';

import { ConnectionNotice } from './connection-notice';
import { layout, toggleSidebar } from './layout';
import { ScrollToTop } from './scroll-to-top';
import { Sidebar } from './sidebar';
import { UnsavedGuard } from './unsaved-guard';
import { UserButton } from './user-button';

const SidebarDrawer = onDemand(() => import('./sidebar-drawer'));
const Toaster = onDemand(() => import('@/ui/toaster'));

interface ShellProps {
  search: ReactNode;
  /** A panel beside the page. */
  aside: ReactNode;
  children: ReactNode;
}

export function Shell({ search, aside, children }: ShellProps) {
  const { t } = useTranslation();
  const { isSidebarCollapsed } = useObservable(layout);
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const hasToasted = useObservable(waitingToasts) !== undefined;
  const main = useRef<HTMLDivElement>(null);

  return (
    <Flex minH="dvh">
      <Button
        position="fixed"
        top="2"
        insetStart="2"
        zIndex="skipNav"
        translate="0 -200%"
        _focusVisible={{ translate: '0' }}
        onClick={() => main.current?.focus()}
      >
        {t('admin.shell.skip_to_content')}
      </Button>
      <Box
        hideBelow="lg"
        position="sticky"
        top="0"
        h="dvh"
        w={isSidebarCollapsed ? '14' : 'sidebar'}
        flexShrink="0"
      >
        <Sidebar isCollapsed={isSidebarCollapsed} />
      </Box>

      <Box flex="1" minW="0">
        <Flex
          as="header"
          align="center"
          gap="2"
          position="sticky"
          top="0"
          zIndex="docked"
          h="header"
          px={{ base: '2', lg: '4' }}
          bg="bg.panel"
          borderBottomWidth="1px"
        >
          <IconButton
            hideFrom="lg"
            variant="ghost"
            aria-label={t('admin.shell.open_menu')}
            onClick={() => setDrawerOpen(true)}
          >
            <MenuIcon />
          </IconButton>
          <IconButton
            hideBelow="lg"
            variant="ghost"
            aria-label={t(
              isSidebarCollapsed ? 'admin.shell.expand_menu' : 'admin.shell.collapse_menu',
            )}
            onClick={toggleSidebar}
          >
            <PanelLeft />
          </IconButton>
          {search}
          <Spacer hideBelow="md" />
          <UserButton />
        </Flex>
        <Stack
          as="main"
          ref={main}
          tabIndex={-1}
          outlineOffset="-4px"
          gap="4"
          maxW="110rem"
          mx="auto"
          px={{ base: '4', lg: '6' }}
          pt="4"
          pb="16"
        >
          <ConnectionNotice />
          {isDrawerOpen && <SidebarDrawer onClose={() => setDrawerOpen(false)} />}
          <UnsavedGuard />
          {hasToasted && <Toaster />}
          {children}
        </Stack>
      </Box>

      {aside}
      <ScrollToTop />
    </Flex>
  );
}
