import { Breadcrumb, chakra, HStack, Stack } from '@chakra-ui/react';
import { Link, type LinkOptions } from '@tanstack/react-router';
import { Fragment, type ReactNode } from 'react';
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
  /** Home needs no breadcrumbs. */
  isHome?: boolean;
  /** Shows across from the breadcrumbs. */
  pager?: ReactNode;
  status?: ReactNode;
  actions?: ReactNode;
  /** The sections of a long page. With them, the header stays in view. */
  index?: ReactNode;
  children: ReactNode;
}

export const PageHeading = chakra('h1', {
  base: {
    textStyle: 'xl',
    fontWeight: 'semibold',
    letterSpacing: 'tight',
    overflowWrap: 'anywhere',
  },
});

const STICKY_HEAD = {
  // The theme adds scroll padding for this attribute.
  'data-sticky-head': '',
  // A phone has no room for it.
  position: { md: 'sticky' },
  _print: { position: 'static' },
  top: '{sizes.header}',
  zIndex: 2,
  pt: '1',
  bg: 'bg.canvas',
};

export function Page({
  title,
  parents = [],
  isHome,
  pager,
  status,
  actions,
  index,
  children,
}: PageProps) {
  usePageTitle(title);
  return (
    <div>
      {!isHome && (
        <HStack justify="space-between" align="start">
          <Breadcrumbs parents={parents} current={title} />
          {pager}
        </HStack>
      )}
      <Stack gap="1" mb="4" {...(index ? STICKY_HEAD : {})}>
        <HStack justify="space-between" wrap="wrap" gap="3" minH="8">
          <HStack wrap="wrap" columnGap="3" rowGap="1" minW="0">
            <PageHeading>{title}</PageHeading>
            {status}
          </HStack>
          {actions && (
            <HStack wrap="wrap" smDown={{ w: 'full', '& > *': { flexGrow: 1 } }}>
              {actions}
            </HStack>
          )}
        </HStack>
        {index}
      </Stack>
      <Stack gap="4">{children}</Stack>
    </div>
  );
}

function Breadcrumbs({ parents, current }: { parents: Crumb[]; current: string }) {
  const { t } = useTranslation();
  const home: Crumb = { label: t('admin.shell.home'), link: { to: '/dashboard' } };
  return (
    <Breadcrumb.Root aria-label={t('admin.shell.breadcrumbs')}>
      <Breadcrumb.List flexWrap="wrap" gap="1" fontSize="table">
        {[home, ...parents].map(({ label, link }) => (
          <Fragment key={label}>
            <Breadcrumb.Item minH="6">
              <Breadcrumb.Link asChild>
                <Link {...link}>{label}</Link>
              </Breadcrumb.Link>
            </Breadcrumb.Item>
            <Breadcrumb.Separator />
          </Fragment>
        ))}
        <Breadcrumb.Item aria-current="page">{current}</Breadcrumb.Item>
      </Breadcrumb.List>
    </Breadcrumb.Root>
  );
}
