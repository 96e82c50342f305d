import type { ValidationRequest, Validity } from '@/api/generated/model';

import type { Records } from '../../../engine/records';
import { referTo } from '../../projects/relations';
import { requestPriceOf, SERVICE_SHARES } from './demand';
import { type Hour, HOUR_MS, hourAt } from './hours';
import { noise } from './noise';

/** A request's id encodes its project, hour and index in that hour, each in base `SLOTS`. */
const SLOTS = 1024;

const SERVICES = Object.entries(SERVICE_SHARES).flatMap(([service, share]) =>
  Array.from({ length: Math.round(share * 100) }, () => service),
);

/** Sample queries, by service and validity. */
const QUERIES: Record<string, Record<Validity, Record<string, string>>> = {
  address: {
    valid: { street: 'Křížová 12', city: 'Brno', zip: '603 00' },
    corrected: { street: 'krizova 12', city: 'brno', zip: '60200' },
    invalid: { street: 'Nikde 999', city: 'Brno', zip: '000 00' },
  },
  email: {
    valid: { email: 'jana.mala@posta.example' },
    corrected: { email: 'jana.mala@posta,example' },
    invalid: { email: 'jana.mala@' },
  },
  phone: {
    valid: { number: '+420777123456' },
    corrected: { number: '777 123 456' },
    invalid: { number: '77712' },
  },
  name: {
    valid: { name: 'Jana Malá' },
    corrected: { name: 'jana mala' },
    invalid: { name: 'asdf' },
  },
  company: { valid: { ic: '00006947' }, corrected: { ic: '6947' }, invalid: { ic: '12345678' } },
};

const REASONS: Partial<Record<string, string>> = {
  address: 'No such street in this town',
  email: 'The address has no domain',
  phone: 'Too few digits',
  name: 'Not a known name',
  company: 'The check digit is wrong',
};

const PAGES = [
  '/kosik',
  '/registrace',
  '/kontakt',
  '/objednavka/doruceni?krok=2&utm_source=newsletter',
];

/** An hour's requests, with only a few fields each, since a list covers hundreds of thousands. */
export function outlineRequests(project: Records['projects'], hour: Hour, count: number) {
  const firstId = (project.id * SLOTS + ((hour.start / HOUR_MS) % SLOTS)) * SLOTS;
  return Array.from({ length: count }, (_, place) => {
    const id = firstId + place;
    const luck = noise(id, 2);
    const validity: Validity = luck < 0.78 ? 'valid' : luck < 0.91 ? 'corrected' : 'invalid';
    return {
      id,
      project,
      time: hour.start + Math.floor(((place + noise(id, 3)) / count) * HOUR_MS),
      service: SERVICES[Math.floor(noise(id, 1) * SERVICES.length)] ?? 'address',
      validity,
    };
  });
}

export type RequestOutline = ReturnType<typeof outlineRequests>[number];

/** Decodes an id. Its hour repeats every `SLOTS` hours, so this takes the latest match. */
export function readRequestId(id: number, now: Date) {
  const currentHour = Math.floor(now.getTime() / HOUR_MS);
  const hoursAgo = (currentHour - (Math.floor(id / SLOTS) % SLOTS)) % SLOTS;
  return {
    projectId: Math.floor(id / SLOTS ** 2),
    hour: hourAt((currentHour - hoursAgo) * HOUR_MS),
  };
}

/** The fields that a search, filter or sort can use, each computed only when needed. */
export const REQUEST_FIELDS = {
  dateTime: ({ time }) => new Date(time).toISOString(),
  client: ({ id }) => ({ ip: `198.51.100.${1 + Math.floor(noise(id, 4) * 254)}` }),
  source: ({ id, project: { url } }) => ({
    url: url && url + (PAGES[Math.floor(noise(id, 5) * PAGES.length)] ?? ''),
  }),
  request: ({ service, validity }) => ({
    code: `${service}.validate`,
    query: QUERIES[service]?.[validity],
  }),
  response: ({ service, validity }) => ({
    result: {
      isValid: validity === 'valid',
      reason: validity === 'invalid' ? REASONS[service] : undefined,
    },
    resultCorrected:
      validity === 'corrected' ? { isValid: true, data: QUERIES[service]?.valid } : null,
  }),
} satisfies Record<string, (outline: RequestOutline) => unknown>;

export function writeRequest(outline: RequestOutline): ValidationRequest {
  const { id, project, service } = outline;
  return {
    id,
    project: referTo(project),
    dateTime: REQUEST_FIELDS.dateTime(outline),
    client: REQUEST_FIELDS.client(outline),
    source: REQUEST_FIELDS.source(outline),
    request: REQUEST_FIELDS.request(outline),
    response: REQUEST_FIELDS.response(outline),
    billing: {
      price: requestPriceOf(project) / 1000,
      services: [{ id: Object.keys(SERVICE_SHARES).indexOf(service) + 1, code: service }],
    },
  };
}
