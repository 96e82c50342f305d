import { getResponse, type HttpHandler } from 'msw';

import { isKeyOf } from '@/lib/objects';

import type { Operation } from '../../contract/operations';
import { conversionHandlers } from '../areas/affiliates/handlers/conversions';
import { partnerHandlers } from '../areas/affiliates/handlers/partners';
import { payoutHandlers } from '../areas/affiliates/handlers/payouts';
import { trafficHandlers } from '../areas/affiliates/handlers/traffic';
import { authHandlers } from '../areas/auth/handlers';
import { emailHandlers } from '../areas/communication/handlers/emails';
import { smsHandlers } from '../areas/communication/handlers/sms';
import { activityHandlers } from '../areas/customers/handlers/activity';
import { billingHandlers } from '../areas/customers/handlers/billing';
import { customerHandlers } from '../areas/customers/handlers/customers';
import { noteHandlers } from '../areas/customers/handlers/notes';
import { registrationHandlers } from '../areas/customers/handlers/registrations';
import { invoiceHandlers } from '../areas/invoices/handlers';
import { logHandlers } from '../areas/logs/handlers';
import { orderHandlers } from '../areas/orders/handlers';
import { levelHandlers } from '../areas/pricing/handlers/levels';
import { priceHandlers } from '../areas/pricing/handlers/prices';
import { imageHandlers } from '../areas/products/handlers/images';
import { productHandlers } from '../areas/products/handlers/products';
import { apiKeyHandlers } from '../areas/projects/handlers/api-keys';
import { creditHandlers } from '../areas/projects/handlers/credits';
import { projectHandlers } from '../areas/projects/handlers/projects';
import { settingHandlers } from '../areas/projects/handlers/settings';
import { tariffHandlers } from '../areas/projects/handlers/tariffs';
import { teamHandlers } from '../areas/projects/handlers/team';
import { abTestHandlers } from '../areas/queues/handlers/ab-tests';
import { offlineJobHandlers } from '../areas/queues/handlers/offline-jobs';
import { overlimitHandlers } from '../areas/queues/handlers/overlimits';
import { yearlyPlanHandlers } from '../areas/queues/handlers/yearly-plans';
import { roleHandlers } from '../areas/roles/handlers';
import { staffHandlers } from '../areas/staff/handlers';
import { figureHandlers } from '../areas/statistics/handlers/figures';
import { requestHandlers } from '../areas/statistics/handlers/requests';
import { translationHandlers } from '../areas/translations/handlers';
import * as generatedAreas from '../generated/index.msw';
import type { Call } from './call';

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
