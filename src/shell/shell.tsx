import { Box, Button, Flex, HStack, IconButton, Stack } from '@chakra-ui/react';
import { Menu as MenuIcon, PanelLeft } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

import { useObservable } from '@/lib/observable';
import { onDemand } from '@/ui/feedback/on-demand';
import { waitingToasts } from '@/ui/feedback/toast';

import { ConnectionNotice } from './connection-notice';
import { layout, toggleSidebar } from './layout';
import { ScrollToTop } from './scroll-to-top';
import { MenuSurvey } from './server-check';
import { Sidebar } from './sidebar';
import { UnsavedGuard } from './unsaved-guard';
import { UserButton } from './user-button';

const SidebarDrawer = onDemand(() => import('./sidebar-drawer'));
const Toaster = onDemand(() => import('@/ui/feedback/toaster'));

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
        flexShrink="0"
        w={isSidebarCollapsed ? '14' : 'sidebar'}
        h="dvh"
      >
        <Sidebar isCollapsed={isSidebarCollapsed} />
      </Box>

      <Box flex="1" minW="0">
        <HStack
          as="header"
          position="sticky"
          top="0"
          zIndex="docked"
          h="header"
          px={{ base: '2', lg: '4' }}
          bg="bg.panel"
          borderBottomWidth="1px"
        >
          <IconButton
            variant="ghost"
            hideFrom="lg"
            aria-label={t('admin.shell.open_menu')}
            onClick={() => setDrawerOpen(true)}
          >
            <MenuIcon />
          </IconButton>
          <IconButton
            variant="ghost"
            hideBelow="lg"
            aria-label={t(
              isSidebarCollapsed ? 'admin.shell.expand_menu' : 'admin.shell.collapse_menu',
            )}
            onClick={toggleSidebar}
          >
            <PanelLeft />
          </IconButton>
          {search}
          <UserButton />
        </HStack>
        <Stack
          as="main"
          ref={main}
          tabIndex={-1}
          gap="4"
          maxW="110rem"
          mx="auto"
          px={{ base: '4', lg: '6' }}
          pt="4"
          pb="16"
          outlineOffset="-4px"
        >
          <ConnectionNotice />
          {isDrawerOpen && <SidebarDrawer onClose={() => setDrawerOpen(false)} />}
          <UnsavedGuard />
          <MenuSurvey />
          {hasToasted && <Toaster />}
          {children}
        </Stack>
      </Box>

      {aside}
      <ScrollToTop />
    </Flex>
  );
}
