import { listValidationRequestsQueryParams } from '@/api/generated/zod/statistics';
import { DAY_MS } from '@/lib/dates';
import { fold } from '@/lib/text';

import type { Call } from '../../call';
import {
  getGetValidationRequestMockHandler,
  getListValidationRequestsMockHandler,
} from '../../generated/statistics/statistics.msw';
import { equals, mapPage, paginate } from '../../listing';
import type { Records } from '../../records';
import { notFound } from '../../refusal';
import { projectsWithTraffic } from '../../traffic/demand';
import { type Hour, hoursBetween } from '../../traffic/hours';
import {
  outlineRequests,
  readRequestId,
  type RequestOutline,
  writeRequest,
} from '../../traffic/requests';
import { servedTo } from '../../traffic/served';

const DAYS_KEPT = { ofOneProject: 30, ofAll: 1 };

function searchTextOf(outline: RequestOutline) {
  const { client, source, request } = writeRequest(outline);
  return fold([client?.ip, source?.url, request.code, JSON.stringify(request.query)].join('\n'));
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
      const { filter = {}, ...query } = call.query(listValidationRequestsQueryParams);
      const days = filter.projectId ? DAYS_KEPT.ofOneProject : DAYS_KEPT.ofAll;
      const hours = hoursBetween(now.getTime() - days * DAY_MS, now.getTime());
      const words = fold(query.search ?? '').match(/\S+/g) ?? [];
      const sign = query.order === 'asc' ? 1 : -1;
      const matches = projectsWithTraffic(store.all('projects'))
        .filter((project) => equals(filter.projectId, project.id))
        .flatMap((project) => requestsOf(project, hours))
        .filter(
          (outline) =>
            equals(filter.service, outline.service) &&
            equals(filter.validity, outline.validity) &&
            words.every((word) => searchTextOf(outline).includes(word)),
        )
        .sort((a, b) => sign * (a.time - b.time));
      return mapPage(paginate(matches, query), writeRequest);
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
