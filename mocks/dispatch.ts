import { getResponse, type HttpHandler } from 'msw';

import { isKeyOf } from '@/lib/objects';

import type { Call } from './call';
import type { Operation } from './contract';
import * as generatedAreas from './generated/index.msw';
import { conversionHandlers } from './handlers/affiliates/conversions';
import { partnerHandlers } from './handlers/affiliates/partners';
import { payoutHandlers } from './handlers/affiliates/payouts';
import { trafficHandlers } from './handlers/affiliates/traffic';
import { authHandlers } from './handlers/auth';
import { emailHandlers } from './handlers/communication/emails';
import { smsHandlers } from './handlers/communication/sms';
import { activityHandlers } from './handlers/customers/activity';
import { billingHandlers } from './handlers/customers/billing';
import { customerHandlers } from './handlers/customers/customers';
import { noteHandlers } from './handlers/customers/notes';
import { registrationHandlers } from './handlers/customers/registrations';
import { invoiceHandlers } from './handlers/invoices';
import { logHandlers } from './handlers/logs';
import { orderHandlers } from './handlers/orders';
import { levelHandlers } from './handlers/pricing/levels';
import { priceHandlers } from './handlers/pricing/prices';
import { imageHandlers } from './handlers/products/images';
import { productHandlers } from './handlers/products/products';
import { apiKeyHandlers } from './handlers/projects/api-keys';
import { creditHandlers } from './handlers/projects/credits';
import { projectHandlers } from './handlers/projects/projects';
import { settingHandlers } from './handlers/projects/settings';
import { tariffHandlers } from './handlers/projects/tariffs';
import { teamHandlers } from './handlers/projects/team';
import { abTestHandlers } from './handlers/queues/ab-tests';
import { offlineJobHandlers } from './handlers/queues/offline-jobs';
import { overlimitHandlers } from './handlers/queues/overlimits';
import { yearlyPlanHandlers } from './handlers/queues/yearly-plans';
import { roleHandlers } from './handlers/roles';
import { staffHandlers } from './handlers/staff';
import { figureHandlers } from './handlers/statistics/figures';
import { requestHandlers } from './handlers/statistics/requests';
import { translationHandlers } from './handlers/translations';

/** The base that orval.config.ts gives the generated handlers. */
const HANDLER_BASE = 'http://sandbox';

const STATEFUL_AREAS = {
  affiliates: [partnerHandlers, trafficHandlers, conversionHandlers, payoutHandlers],
  auth: [authHandlers],
  communication: [emailHandlers, smsHandlers],
  customers: [
    customerHandlers,
    billingHandlers,
    activityHandlers,
    noteHandlers,
    registrationHandlers,
  ],
  invoices: [invoiceHandlers],
  logs: [logHandlers],
  orders: [orderHandlers],
  pricing: [levelHandlers, priceHandlers],
  products: [productHandlers, imageHandlers],
  projects: [
    projectHandlers,
    settingHandlers,
    tariffHandlers,
    creditHandlers,
    apiKeyHandlers,
    teamHandlers,
  ],
  queues: [overlimitHandlers, yearlyPlanHandlers, offlineJobHandlers, abTestHandlers],
  roles: [roleHandlers],
  staff: [staffHandlers],
  statistics: [figureHandlers, requestHandlers],
  translations: [translationHandlers],
} satisfies Record<string, ((call: Call) => HttpHandler[])[]>;

const generatedHandlers = Object.values(generatedAreas).flatMap((handlersOf) => handlersOf());

// MSW takes the first pattern that fits, and many of our paths fit a neighbour's. The contract
// has already said which operation this is, so only its own handler is offered.
function pickHandler(handlers: HttpHandler[], { method, path }: Operation) {
  const pattern = HANDLER_BASE + path.replace(/\{(\w+)\}/g, ':$1');
  return handlers.find(({ info }) => info.method === method && info.path === pattern);
}

export function findStatefulHandler(operation: Operation, call: Call) {
  const { area } = operation;
  const parts = isKeyOf(STATEFUL_AREAS, area) ? STATEFUL_AREAS[area] : [];
  return pickHandler(
    parts.flatMap((handlersFor) => handlersFor(call)),
    operation,
  );
}

/** Without a handler of its own, an operation answers with generated data. */
export async function runHandler(operation: Operation, request: Request, stateful?: HttpHandler) {
  const handler = stateful ?? pickHandler(generatedHandlers, operation);
  const path = new URL(request.url).pathname.slice(operation.base.length);
  const response =
    handler &&
    (await getResponse([handler], new Request(HANDLER_BASE + path, { method: operation.method })));
  if (!response) throw new Error(`${operation.id} has no handler. Run "npm run generate".`);
  return response;
}
