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
import { type Hour, hoursBetween } from '../traffic/hours';
import { outlineRequests, readRequestId, REQUEST_FIELDS, writeRequest } from '../traffic/requests';
import { servedTo } from '../traffic/served';

const DAYS_KEPT = { ofOneProject: 30, ofAll: 1 };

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
      const days = filter.projectId ? DAYS_KEPT.ofOneProject : DAYS_KEPT.ofAll;
      const hours = hoursBetween(now.getTime() - days * DAY_MS, now.getTime());
      const outlines = projectsWithTraffic(store.all('projects'))
        .filter((project) => !filter.projectId || project.id === filter.projectId)
        .flatMap((project) => requestsOf(project, hours));
      const page = listRows(call, outlines, {
        fields: REQUEST_FIELDS,
        sorts: { dateTime: ({ time }) => time },
        madeAt: ({ time }) => time,
      });
      return mapPage(page, writeRequest);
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
