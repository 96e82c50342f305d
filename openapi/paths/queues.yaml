overlimits:
  get:
    operationId: listOverlimits
    summary: List requests over limits
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    x-listing:
      search: [project.name, project.url, order.number]
      sort:
        project: [project.name]
        periodTo: [periodTo]
        excess: []
        amount: [amount]
      filter:
        state: { equal: state }
        serviceCode: { equal: serviceCode }
        projectId: { equal: project.id }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/queues.yaml#/OverlimitSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/queues.yaml#/OverlimitFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/queues.yaml#/OverlimitPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

bill:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: billOverlimit
    summary: Bill an overlimit
    description: >-
      Creates one order with a proforma for all of the project's open overlimits in this one's period.
      Each gets a line that names its service and the period. An overlimit is billed or waived once.
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

waive:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: waiveOverlimit
    summary: Waive an overlimit
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/queues.yaml#/Waiver' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

yearlyPlans:
  get:
    operationId: listYearlyPlans
    summary: List yearly plans with the state of their renewal
    description: Unsorted, those still to be renewed come first, by their end.
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    x-listing:
      search: [project.name, project.url, customer.name, order.number]
      sort:
        project: [project.name]
        validTo: [validTo]
        price: [price]
      filter:
        state: { equal: state }
        projectId: { equal: project.id }
        endsFrom: { after: validTo }
        endsTo: { before: validTo }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/queues.yaml#/YearlyPlanSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/queues.yaml#/YearlyPlanFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/queues.yaml#/YearlyPlanPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

proforma:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: issueRenewalProforma
    summary: Issue the proforma for a yearly plan's next year
    description: Creates one order. Only an `upcoming` renewal can have one issued.
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

offlineJobs:
  get:
    operationId: listOfflineJobs
    summary: List offline validations
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    x-listing:
      search: [fileName, project.name, customer.name]
      sort:
        createdAt: [createdAt]
        customer: [customer.name]
        rows: [rows]
      filter:
        state: { equal: state }
        customerId: { equal: customer.id }
        createdFrom: { after: createdAt }
        createdTo: { before: createdAt }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/queues.yaml#/OfflineJobSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/queues.yaml#/OfflineJobFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/queues.yaml#/OfflineJobPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

retryJob:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: retryOfflineJob
    summary: Retry a failed offline validation
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

cancelJob:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: cancelOfflineJob
    summary: Cancel a waiting offline validation
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

abTests:
  get:
    operationId: listAbTests
    summary: List A/B tests
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    x-listing:
      search: [name, project.name, formUrl]
      sort:
        name: [name]
        project: [project.name]
        createdAt: [createdAt]
      filter:
        state: { equal: state }
        projectId: { equal: project.id }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/queues.yaml#/AbTestSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/queues.yaml#/AbTestFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/queues.yaml#/AbTestPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

startTest:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: startAbTest
    summary: Start or resume an A/B test
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

pauseTest:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: pauseAbTest
    summary: Pause a running A/B test
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

finishTest:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: finishAbTest
    summary: Finish an A/B test for good
    tags: [queues]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
