import { Badge, Box, Flex, type SystemStyleObject } from '@chakra-ui/react';
import { Link, useLocation } from '@tanstack/react-router';
import { useTranslation } from 'react-i18next';

import { getConfig } from '@/lib/config';
import { useCurrentUser } from '@/session/current-user';
import { menuFor } from '@/session/menu';
import { Brand } from '@/ui/brand';

const menuStyles: SystemStyleObject = {
  '& a': {
    display: 'flex',
    alignItems: 'center',
    gap: '2.5',
    h: '8',
    mb: '0.5',
    px: '3',
    rounded: 'l2',
    color: 'sidebar.fg',
    whiteSpace: 'nowrap',
    _hover: { color: 'white', bg: 'sidebar.active/60' },
  },
  '& [data-current]': { color: 'white', fontWeight: 'medium', '& svg': { color: 'green.400' } },
  '& [data-current]:only-child, & ul [aria-current]': { color: 'white', bg: 'sidebar.active' },
  '& ul a': { ps: '2.375rem', fontSize: 'table' },
};

export function Sidebar({
  isCollapsed,
  onNavigate,
}: {
  isCollapsed?: boolean;
  onNavigate?: () => void;
}) {
  const { t } = useTranslation();
  const groups = menuFor(useCurrentUser());
  const currentPath = useLocation({
    select: ({ pathname }) => groups.find(({ path }) => pathname.startsWith(path))?.path,
  });
  const { environment } = getConfig();

  return (
    <Flex
      as="nav"
      aria-label={t('admin.shell.menu')}
      direction="column"
      h="full"
      bg="sidebar"
      color="white"
      overflowX="hidden"
    >
      <Flex align="center" h="header" px="4" flexShrink="0">
        <Brand markOnly={isCollapsed} />
      </Flex>
      <Box as="ul" flex="1" p="2" css={menuStyles} onClick={onNavigate}>
        {groups.map(({ label, icon: Icon, path, to, entries }) => {
          const isCurrent = path === currentPath;
          return (
            <li key={path}>
              <Link
                to={to}
                data-current={isCurrent ? '' : undefined}
                {...(isCollapsed && { title: t(label), 'aria-label': t(label) })}
              >
                <Icon />
                {!isCollapsed && t(label)}
              </Link>
              {isCurrent && !isCollapsed && entries.some((entry) => entry.label !== label) && (
                <ul>
                  {entries.map((entry) => (
                    <li key={entry.label}>
                      <Link
                        to={entry.to}
                        hash={entry.hash}
                        activeOptions={{ exact: true, includeSearch: false, includeHash: true }}
                      >
                        {t(entry.label)}
                      </Link>
                    </li>
                  ))}
                </ul>
              )}
            </li>
          );
        })}
      </Box>
      {environment !== 'production' && !isCollapsed && (
        <Badge alignSelf="start" m="4" bg="sidebar.active" color="sidebar.fg">
          {t(`config.environment.${environment}`)}
        </Badge>
      )}
    </Flex>
  );
}
