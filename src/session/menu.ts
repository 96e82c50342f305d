import type { LinkProps } from '@tanstack/react-router';
import {
  FolderKanban,
  Handshake,
  LayoutDashboard,
  type LucideIcon,
  Mail,
  Package,
  ReceiptText,
  ShieldCheck,
  Users,
} from 'lucide-react';

import type { StaffMember } from '@/api/generated/model';
import { abilities } from '@/api/known-abilities';
import { type OperationId } from '@/api/operations';
import type { TextKey } from '@/i18n/texts';
import { type Environment, getConfig } from '@/lib/config';
import { mayOpen } from '@/session/access';

interface MenuEntry {
  label: TextKey;
  to: NonNullable<LinkProps['to']>;
  hash?: string;
  /** The entry is hidden on a server that lacks this operation. */
  needs?: OperationId;
  /** The environments whose menu lists it. The route works in all of them. */
  environments?: Environment[];
}

interface MenuGroup {
  label: TextKey;
  icon: LucideIcon;
  /** Every page below this path belongs to the group. */
  path: string;
  entries: MenuEntry[];
}

const MENU: MenuGroup[] = [
  {
    label: 'admin.dashboard.title',
    icon: LayoutDashboard,
    path: '/dashboard',
    entries: [{ label: 'admin.dashboard.title', to: '/dashboard' }],
  },
  {
    label: 'admin.customers.title',
    icon: Users,
    path: '/validation/users',
    entries: [
      { label: 'admin.customers.all', to: '/validation/users', needs: 'listCustomers' },
      {
        label: 'admin.registrations.title',
        to: '/validation/users/incomplete-registrations',
        needs: 'listUnfinishedRegistrations',
      },
    ],
  },
  {
    label: 'admin.orders.title',
    icon: ReceiptText,
    path: '/validation/orders',
    entries: [
      { label: 'admin.orders.all', to: '/validation/orders/list', needs: 'listOrders' },
      { label: 'admin.sales.title', to: '/validation/orders/new', needs: 'getOffer' },
      { label: 'admin.invoices.title', to: '/validation/orders/invoices', needs: 'listOrders' },
      { label: 'admin.revenue.title', to: '/validation/orders/revenue', needs: 'getRevenue' },
      { label: 'admin.import.title', to: '/validation/orders/import', needs: 'listOrders' },
      {
        label: 'admin.transfers.title',
        to: '/validation/orders/transfers',
        needs: 'listTransfers',
      },
      {
        label: 'admin.outgoing.title',
        to: '/validation/orders/outgoing',
        needs: 'listOutgoingPayments',
      },
      {
        label: 'admin.payments.title',
        to: '/validation/orders/payments',
        needs: 'listOrders',
        environments: ['development'],
      },
    ],
  },
  {
    label: 'admin.projects.title',
    icon: FolderKanban,
    path: '/validation/projects',
    entries: [
      { label: 'admin.projects.all', to: '/validation/projects', needs: 'listProjects' },
      {
        label: 'admin.requests.log',
        to: '/validation/projects/requests',
        needs: 'listValidationRequests',
      },
      {
        label: 'admin.ab_tests.title',
        to: '/validation/projects/ab-tests',
        needs: 'listAbTests',
        environments: ['development'],
      },
      {
        label: 'admin.overlimits.title',
        to: '/validation/projects/overlimits',
        needs: 'listOverlimits',
        environments: ['development'],
      },
      {
        label: 'admin.yearly.title',
        to: '/validation/projects/yearly-invoicing-state',
        needs: 'listYearlyPlans',
        environments: ['development'],
      },
      {
        label: 'admin.offline.title',
        to: '/validation/projects/offline-validations',
        needs: 'listOfflineJobs',
        environments: ['development'],
      },
    ],
  },
  {
    label: 'admin.messages.title',
    icon: Mail,
    path: '/validation/communication',
    entries: [
      { label: 'admin.emails.title', to: '/validation/communication/emails', needs: 'listEmails' },
      { label: 'admin.sms.title', to: '/validation/communication/sms', needs: 'listSms' },
    ],
  },
  {
    label: 'admin.affiliates.title',
    icon: Handshake,
    path: '/validation/affiliate',
    entries: [
      {
        label: 'admin.partners.title',
        to: '/validation/affiliate/partners',
        needs: 'listPartners',
      },
      {
        label: 'admin.referrals.list',
        to: '/validation/affiliate/registrations',
        needs: 'listReferrals',
      },
      {
        label: 'admin.clicks.title',
        to: '/validation/affiliate/click-throughs',
        needs: 'listClicks',
      },
      {
        label: 'admin.conversions.title',
        to: '/validation/affiliate/conversions',
        needs: 'listConversions',
      },
      {
        label: 'admin.payouts.title',
        to: '/validation/affiliate/payouts-requests',
        needs: 'listPayouts',
      },
    ],
  },
  {
    label: 'admin.products.title',
    icon: Package,
    path: '/validation/products',
    entries: [
      {
        label: 'admin.products.list.all',
        to: '/validation/products/products-list',
        needs: 'listProducts',
      },
      {
        label: 'admin.products.list.api',
        to: '/validation/products/api-products',
        needs: 'listProducts',
      },
      {
        label: 'admin.products.list.web',
        to: '/validation/products/web-products',
        needs: 'listProducts',
      },
      {
        label: 'admin.products.list.db',
        to: '/validation/products/db-products',
        needs: 'listProducts',
      },
      {
        label: 'admin.levels.title',
        to: '/validation/products/pricing-levels',
        needs: 'listPriceLevels',
      },
    ],
  },
  {
    label: 'admin.administration.title',
    icon: ShieldCheck,
    path: '/admin',
    entries: [
      { label: 'admin.staff.title', to: '/admin/users', needs: 'listStaff' },
      { label: 'admin.roles.title', to: '/admin/users/roles', needs: 'listRoles' },
      { label: 'admin.admin_logs.title', to: '/admin/logs', needs: 'listLogs' },
      { label: 'admin.images.title', to: '/admin/images', needs: 'listProductImages' },
      { label: 'admin.translations.title', to: '/admin/translations', needs: 'listTranslations' },
      {
        label: 'admin.style_guide.title',
        to: '/admin/style-guide',
        environments: ['development', 'staging'],
      },
      {
        label: 'admin.style_guide.demo_theme',
        to: '/admin/style-guide',
        hash: 'section-theme',
        environments: ['development', 'staging'],
      },
    ],
  },
];

/** The groups that this user has in this environment and on this server. Each opens at its first entry. */
export function menuFor(user: Pick<StaffMember, 'capabilities'>) {
  return MENU.flatMap((group) => {
    const entries = group.entries.filter(
      ({ to, needs, environments }) =>
        mayOpen(user, to) &&
        !(needs && abilities.lacks(needs)) &&
        (environments?.includes(getConfig().environment) ?? true),
    );
    return entries[0] ? [{ ...group, entries, to: entries[0].to }] : [];
  });
}
