import {
  field,
  invoicesFromOrders,
  paymentHash,
  productChoice,
  type Rule,
  searchReach,
} from './rules';

/** An entry is an operation's id, or that and one of its checks, such as `listOrders search`. */
export interface Job {
  name: string;
  /** The job is blocked without any one of these. */
  needs?: string[];
  /** Losing one of these degrades the job. A job without `needs` is blocked if it loses them all. */
  uses?: string[];
  rules?: Rule[];
  /** The console's fallback when all of `uses` are lost. Its cause replaces the other causes. */
  fallback?: Rule;
}

/** The jobs of staff, and the operations that each one calls. */
export const JOBS: Job[] = [
  {
    name: 'Sign in',
    needs: ['signIn', 'getCurrentUser'],
    uses: ['refreshTokens'],
    rules: [field('getCurrentUser', 'capabilities', 'blocks', 'no area opens')],
  },
  {
    name: 'Find an order',
    needs: ['listOrders', 'getOrder'],
    uses: ['listOrders search', 'listOrders filter[status]'],
    rules: [field('listOrders', 'id', 'blocks', 'none opens'), searchReach('listOrders')],
  },
  {
    name: 'Mark an order as paid',
    needs: ['listOrders', 'getOrder', 'markPaymentAsPaid'],
    rules: [paymentHash],
  },
  { name: 'Cancel an order', needs: ['listOrders', 'cancelOrder'] },
  {
    name: 'Download an invoice',
    needs: ['listOrders invoiceLink'],
  },
  { name: 'List and export invoices', uses: ['listInvoices'], fallback: invoicesFromOrders },
  {
    // The import reads every order if it must, so it needs no filter.
    name: 'Import a bank statement',
    needs: ['listOrders', 'markPaymentAsPaid'],
    rules: [
      paymentHash,
      field('listOrders', 'variableSymbol or proformaNumber', 'degrades', 'no symbol matches'),
      field('listOrders', 'priceWithVat', 'degrades', 'vatRate is added'),
      field('listOrders', 'payments', 'degrades', "a payment's day is not kept"),
    ],
  },
  {
    name: 'Chase overdue orders',
    needs: ['listOrders filter[overdue]'],
    uses: ['sendOrderReminder'],
  },
  { name: 'Read the revenue', needs: ['getRevenue'] },
  { name: 'Sell a product', needs: ['getOffer', 'createOrder'] },
  { name: 'Take part payments', needs: ['recordPayment'], uses: ['writeOffOrder', 'movePayment'] },
  {
    name: 'Work through the transfers inbox',
    needs: ['listTransfers', 'addTransfers', 'matchTransfer'],
    uses: ['returnTransfer', 'setTransferAside', 'restoreTransfer', 'acceptReversal'],
  },
  { name: 'Refund an order', needs: ['refundOrder'], uses: ['reissueInvoice'] },
  {
    name: 'Pay out in a batch',
    needs: ['listOutgoingPayments', 'listPaymentBatches', 'createPaymentBatch'],
    uses: ['markPaymentBatchAsPaid', 'cancelPaymentBatch', 'markOutgoingPaymentAsPaid'],
  },
  {
    name: 'Find a customer',
    needs: ['listCustomers', 'getCustomer'],
    uses: ['listCustomers search'],
    rules: [searchReach('listCustomers')],
  },
  { name: "List a customer's orders", needs: ['listOrders filter[customerId]'] },
  { name: "List a customer's projects", needs: ['listProjects filter[customerId]'] },
  {
    name: "Read a customer's history",
    uses: [
      'listCustomerActions userId',
      'listCustomerTimeline',
      'listCustomerNotes',
      'getCustomerTotals',
    ],
  },
  {
    name: 'Edit a customer',
    needs: ['getCustomer', 'updateCustomerProfile'],
    uses: ['updateCustomerAccount', 'setCustomerPassword'],
  },
  {
    name: 'Block a customer',
    needs: ['getCustomer', 'updateCustomerAccount'],
    rules: [field('getCustomer', 'blocked', 'blocks', 'it is not offered')],
  },
  {
    name: 'Keep notes on orders and projects',
    uses: [
      'listOrderNotes',
      'createOrderNote',
      'listProjectNotes',
      'createProjectNote',
      'listNotes',
      'updateNote',
      'deleteNote',
    ],
  },
  { name: "Erase a customer's data", needs: ['getErasurePlan', 'eraseCustomer'] },
  { name: 'Sign in as a customer', needs: ['getCustomer', 'signInAsCustomer'] },
  {
    name: 'Edit billing details',
    needs: ['listInvoiceProfiles', 'getInvoiceProfile', 'updateInvoiceProfile'],
    rules: [field('listInvoiceProfiles', 'id', 'blocks', 'they are read-only')],
  },
  {
    name: 'Follow up a registration',
    needs: ['listUnfinishedRegistrations'],
    uses: ['resendRegistrationLink'],
  },
  {
    name: 'Find a project',
    needs: ['listProjects', 'getProject'],
    uses: ['listProjects search', 'listProjects filter[type]'],
    rules: [searchReach('listProjects')],
  },
  {
    name: "See a project's usage",
    uses: [
      'getProjectUsageGraph',
      'getProjectWallet',
      'listProjectSubscriptions',
      'getProjectLimits',
      'listProjectUsage',
    ],
  },
  {
    name: "See a project's requests",
    needs: ['listValidationRequests filter[projectId]'],
    uses: ['getValidationRequest'],
  },
  {
    name: 'Find who to call',
    uses: ['stopped', 'creditLow', 'usageFalling', 'outgrowing'].map(
      (name) => `listProjects filter[${name}]`,
    ),
  },
  {
    name: 'Search the request log',
    needs: ['listValidationRequests'],
    uses: ['search', 'filter[dateFrom]', 'filter[validity]', 'filter[ip]'].map(
      (part) => `listValidationRequests ${part}`,
    ),
  },
  { name: 'Prolong a demo', needs: ['getProject', 'prolongDemo'] },
  { name: 'Assign a product', needs: ['getProject', 'assignProduct'], rules: [productChoice] },
  {
    name: "Change a project's settings",
    needs: ['getProject'],
    uses: [
      'setProjectRenewal',
      'setInternalProject',
      'setApiKeyLimit',
      'setLearningMode',
      'setAllowIframe',
      'setAlternativeDomains',
    ],
  },
  {
    name: "Manage a project's team",
    needs: ['listProjectMembers'],
    uses: ['listTeamRoles', 'inviteProjectMember', 'setProjectMemberRole', 'removeProjectMember'],
  },
  {
    name: 'Work the project queues',
    uses: ['listOverlimits', 'listYearlyPlans', 'listOfflineJobs', 'listAbTests'],
  },
  { name: 'Write to a customer', needs: ['listEmails', 'sendEmail'], uses: ['listSms', 'sendSms'] },
  {
    name: 'Pay an affiliate',
    needs: ['listPayouts', 'approvePayout', 'markPayoutAsPaid'],
    uses: ['listPartners', 'listConversions'],
  },
  {
    name: 'Edit a product',
    needs: ['listProducts', 'getProduct', 'updateProduct'],
    uses: ['createProduct', 'listProductImages', 'uploadProductImage'],
  },
  { name: 'Set prices', needs: ['listPriceLevels', 'listPrices', 'setPrices'] },
  {
    name: 'Manage staff',
    needs: ['listStaff', 'getStaffMember', 'updateStaffMember'],
    uses: ['createStaffMember', 'deleteStaffMember', 'findRemoteAccount'],
  },
  { name: 'Manage roles', needs: ['listRoles', 'updateRole'], uses: ['createRole', 'deleteRole'] },
  {
    name: 'Read the audit log',
    needs: ['listLogs'],
    uses: ['listLogs search', 'listLogs filter[type]'],
  },
  { name: 'Edit a translation', needs: ['listTranslations', 'updateTranslation'] },
  {
    name: 'Read the dashboard',
    uses: [
      'getTrafficTiles',
      'getSalesTiles',
      'getUsageChart',
      'getHourlyUsage',
      'listTopProjects',
    ],
  },
];
