import type { ValidationRequestFilter } from '@/api/generated/model';
import { listValidationRequestsQueryParams } from '@/api/generated/zod/statistics';
import { DAY_MS } from '@/lib/dates';

import { notFound } from '../../../../contract/refusal';
import type { Call } from '../../../engine/call';
import { listRows, mapPage } from '../../../engine/listing';
import type { Records } from '../../../engine/records';
import {
  getGetValidationRequestMockHandler,
  getListValidationRequestsMockHandler,
} from '../../../generated/statistics/statistics.msw';
import { projectsWithTraffic } from '../traffic/demand';
import { type Hour, HOUR_MS, hoursBetween } from '../traffic/hours';
import { outlineRequests, readRequestId, REQUEST_FIELDS, writeRequest } from '../traffic/requests';
import { servedTo } from '../traffic/served';

const DAYS_KEPT = 30;
/** All projects together send over 100,000 requests a day, and each one is computed. */
const HOURS_SEARCHED_OF_ALL = 25;

/** The times to look between, and whether that leaves out requests that were asked for. */
function windowOf({ projectId, dateFrom, dateTo }: ValidationRequestFilter, now: Date) {
  const asked = dateFrom ? Date.parse(dateFrom) : -Infinity;
  const to = Math.min(dateTo ? Date.parse(dateTo) : Infinity, now.getTime());
  const searched = projectId ? -Infinity : to - HOURS_SEARCHED_OF_ALL * HOUR_MS;
  const from = Math.max(asked, searched, now.getTime() - DAYS_KEPT * DAY_MS);
  return { from, to, isCutShort: from > asked };
}

export function requestHandlers(call: Call) {
  const { store, id, now } = call;

  function requestsOf(project: Records['projects'], hours: Hour[]) {
    const { requests } = servedTo(store, project, now);
    return hours
      .flatMap((hour) => outlineRequests(project, hour, requests(hour)))
      .filter(({ time }) => time <= now.getTime());
  }

  return [
    getListValidationRequestsMockHandler(() => {
      const { filter = {} } = call.query(listValidationRequestsQueryParams);
      const { from, to, isCutShort } = windowOf(filter, now);
      const hours = hoursBetween(from - HOUR_MS, to);
      const outlines = projectsWithTraffic(store.all('projects'))
        .filter((project) => !filter.projectId || project.id === filter.projectId)
        .flatMap((project) => requestsOf(project, hours))
        .filter(({ time }) => from <= time && time <= to);
      const page = listRows(call, outlines, {
        fields: REQUEST_FIELDS,
        sorts: { dateTime: ({ time }) => time },
        madeAt: ({ time }) => time,
      });
      return {
        ...mapPage(page, writeRequest),
        since: isCutShort ? new Date(from).toISOString() : undefined,
      };
    }),

    getGetValidationRequestMockHandler(() => {
      const { projectId, hour } = readRequestId(id, now);
      const project = store.find('projects', projectId);
      const outline = project && requestsOf(project, [hour]).find((request) => request.id === id);
      if (!outline) throw notFound(`There is no request ${id}.`);
      return writeRequest(outline);
    }),
  ];
}
