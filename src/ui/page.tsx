import { Box, type BoxProps, Flex, Stack } from '@chakra-ui/react';
import { Link, type LinkOptions } from '@tanstack/react-router';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

import { usePageTitle } from './page-title';

export interface Crumb {
  label: string;
  link: LinkOptions;
}

interface PageProps {
  title: string;
  /** The pages between Home and this one. */
  parents?: Crumb[];
  status?: ReactNode;
  actions?: ReactNode;
  /** The sections of a long page. With them, the header stays in view. */
  index?: ReactNode;
  children: ReactNode;
}

/** A phone has no room to spare for it. */
const STAYING_HEADER: BoxProps = {
  className: 'stays',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: '1',
  position: { md: 'sticky' },
  top: '{sizes.header}',
  zIndex: 2,
  pt: '1',
  bg: 'bg.canvas',
};

export function Page({ title, parents = [], status, actions, index, children }: PageProps) {
  usePageTitle(title);
  return (
    <div>
      <Breadcrumbs parents={parents} current={title} />
      <Box mb="4" {...(index ? STAYING_HEADER : {})}>
        <Flex align="center" justify="space-between" wrap="wrap" gap="3" minH="8">
          <Flex align="center" wrap="wrap" columnGap="3" rowGap="1" minW="0">
            <Box
              as="h1"
              textStyle="xl"
              fontWeight="semibold"
              letterSpacing="tight"
              overflowWrap="anywhere"
            >
              {title}
            </Box>
            {status}
          </Flex>
          {actions && (
            <Flex wrap="wrap" gap="2" smDown={{ w: 'full', '& > button': { flexGrow: 1 } }}>
              {actions}
            </Flex>
          )}
        </Flex>
        {index}
      </Box>
      <Stack gap="4">{children}</Stack>
    </div>
  );
}

function Breadcrumbs({ parents, current }: { parents: Crumb[]; current: string }) {
  const { t } = useTranslation();
  const home: Crumb = { label: t('admin.shell.home'), link: { to: '/dashboard' } };
  return (
    <nav aria-label={t('admin.shell.breadcrumbs')}>
      <Flex
        as="ol"
        wrap="wrap"
        gap="1"
        color="fg.muted"
        fontSize="table"
        css={{
          '& li': { display: 'flex', alignItems: 'center', gap: '1', minH: '6' },
          '& a:hover': { color: 'fg', textDecoration: 'underline' },
          '& svg': { boxSize: '3' },
        }}
      >
        {[home, ...parents].map(({ label, link }) => (
          <li key={label}>
            <Link {...link}>{label}</Link>
            <ChevronRight />
          </li>
        ))}
        <li aria-current="page">{current}</li>
      </Flex>
    </nav>
  );
}
