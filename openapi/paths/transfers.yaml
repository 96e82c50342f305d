transfers:
  get:
    operationId: listTransfers
    summary: List the inbox of transfers
    description: >-
      Money that arrived and that the import could not place, and reversals.
    tags: [transfers]
    x-origin: assumed
    x-capability: ['{area}.orders']
    x-listing:
      search: [bankReference, variableSymbol, payerName, payerAccount, message, note, amount]
      sort:
        bookedAt: [bookedAt]
        amount: [amount]
      filter:
        state: { equal: state }
        bookedFrom: { after: bookedAt }
        bookedTo: { before: bookedAt }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/transfers.yaml#/TransferSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/transfers.yaml#/TransferFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/transfers.yaml#/TransferPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: addTransfers
    summary: Add transfers to the inbox
    description: >-
      One whose `bankReference` is in the inbox already, or on an order's payment, is left out.
    tags: [transfers]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/transfers.yaml#/NewTransfers' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

match:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: matchTransfer
    summary: Pay one or more orders from a transfer
    description: >-
      Each share is a part payment. What is left stays in the inbox.
    tags: [transfers]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/transfers.yaml#/TransferShares' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

return:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: returnTransfer
    summary: Send what is left of a transfer back
    description: >-
      Adds an outgoing payment.
    tags: [transfers]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/transfers.yaml#/TransferReturn' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

aside:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: setTransferAside
    summary: Set a transfer aside
    tags: [transfers]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/Reasoned' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

restore:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: restoreTransfer
    summary: Put a transfer that was set aside back
    tags: [transfers]
    x-origin: assumed
    x-capability: ['{area}.orders']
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

accept:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: acceptReversal
    summary: Take a reversed transfer back
    description: >-
      Its payments come off their orders, as by `movePayment`. A return of it that is still due is dropped.
    tags: [transfers]
    x-origin: assumed
    x-capability: ['{area}.orders']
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
