trafficTiles:
  servers: &servers
    - url: '{statisticsUrl}/{area}'
      description: The statistics service
      variables:
        statisticsUrl: { default: /statistics }
        area: { default: validation }
  get:
    operationId: getTrafficTiles
    summary: Get requests and credits for four periods
    tags: [statistics]
    x-origin: documented
    x-capability: []
    responses:
      '200':
        description: The traffic tiles.
        content:
          application/json:
            schema: { $ref: '../schemas/statistics.yaml#/TrafficTiles' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      default: { $ref: '../common.yaml#/responses/Failure' }

salesTiles:
  servers: *servers
  get:
    operationId: getSalesTiles
    summary: Get orders and income for four periods
    tags: [statistics]
    x-origin: documented
    x-capability: []
    responses:
      '200':
        description: The sales tiles.
        content:
          application/json:
            schema: { $ref: '../schemas/statistics.yaml#/SalesTiles' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      default: { $ref: '../common.yaml#/responses/Failure' }

usageChart:
  servers: *servers
  get:
    operationId: getUsageChart
    summary: Get requests and credits by day
    tags: [statistics]
    x-origin: documented
    x-capability: []
    x-assumed: [path]
    parameters:
      - name: from
        in: query
        required: true
        description: The start of the first day, in UTC with `+00:00` and no fractions.
        schema: { type: string, format: date-time, examples: ['2026-06-14T22:00:00+00:00'] }
      - name: to
        in: query
        required: true
        description: The end of the last day, written as `from` is.
        schema: { type: string, format: date-time, examples: ['2026-07-15T21:59:59+00:00'] }
      - name: interval
        in: query
        required: true
        schema: { type: string, enum: [1d] }
    responses:
      '200':
        description: The usage chart.
        content:
          application/json:
            schema: { $ref: '../schemas/statistics.yaml#/UsageChart' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

hourlyUsage:
  servers: *servers
  get:
    operationId: getHourlyUsage
    summary: Get one day's requests and credits by hour
    tags: [statistics]
    x-origin: documented
    x-capability: []
    parameters:
      - name: date
        in: query
        required: true
        schema: { type: string, format: date, examples: ['2026-07-15'] }
    responses:
      '200':
        description: The hourly usage.
        content:
          application/json:
            schema: { $ref: '../schemas/statistics.yaml#/HourlyUsage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

projectGraph:
  servers: *servers
  parameters:
    - name: projectId
      in: path
      required: true
      schema: { $ref: '../common.yaml#/schemas/Id' }
  get:
    operationId: getProjectUsageGraph
    summary: Get a project's requests by day
    tags: [statistics]
    x-origin: documented
    x-capability: ['{area}.projects']
    parameters:
      - name: from
        in: query
        required: true
        description: The start of the first day, in UTC with `+00:00` and no fractions.
        schema: { type: string, format: date-time, examples: ['2026-06-14T22:00:00+00:00'] }
      - name: to
        in: query
        required: true
        description: The end of the last day, written as `from` is.
        schema: { type: string, format: date-time, examples: ['2026-07-15T21:59:59+00:00'] }
      - name: interval
        in: query
        required: true
        schema: { type: string, enum: [1d] }
    responses:
      '200':
        description: The usage graph.
        content:
          application/json:
            schema: { $ref: '../schemas/statistics.yaml#/UsageGraph' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

topProjects:
  servers: *servers
  get:
    operationId: listTopProjects
    summary: List the busiest projects of the last 30 days
    tags: [statistics]
    x-origin: documented
    x-capability: []
    x-listing:
      filter:
        type: {}
    parameters:
      - name: type
        in: query
        required: true
        description: Web projects rank by `count`, API projects by `credits`.
        schema: { type: string, enum: [web, api] }
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/statistics.yaml#/TopProjectPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

requests:
  servers: *servers
  get:
    operationId: listValidationRequests
    summary: List validation requests
    tags: [statistics]
    x-origin: documented
    x-capability: ['{area}.projects']
    x-assumed: [filter]
    x-listing:
      search: [client.ip, source.url, request.code, request.query]
      sort:
        dateTime: [dateTime]
      filter:
        projectId: {}
        service: { service: request.code }
        validity: { validity: response }
        ip: { equal: client.ip }
        dateFrom: { after: dateTime }
        dateTo: { before: dateTime }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { type: string, examples: [dateTime] }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/statistics.yaml#/ValidationRequestFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/statistics.yaml#/ValidationRequestPage' }
        links:
          request:
            operationId: getValidationRequest
            parameters: { id: '$response.body#/data/0/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

request:
  servers: *servers
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getValidationRequest
    summary: Get a validation request
    tags: [statistics]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The validation request.
        content:
          application/json:
            schema: { $ref: '../schemas/statistics.yaml#/ValidationRequest' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
