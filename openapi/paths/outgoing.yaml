payments:
  get:
    operationId: listOutgoingPayments
    summary: List the money to be sent
    description: >-
      Refunds, returned transfers, and payouts that are approved or paid.
    tags: [outgoing]
    x-origin: assumed
    x-capability: ['{area}.orders']
    x-listing:
      search: [payee, variableSymbol, iban]
      sort:
        createdAt: [createdAt]
        amount: [amount]
      filter:
        state: { equal: state }
        kind: { equal: kind }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/outgoing.yaml#/OutgoingPaymentSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/outgoing.yaml#/OutgoingPaymentFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/outgoing.yaml#/OutgoingPaymentPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

paid:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: markOutgoingPaymentAsPaid
    summary: Mark one outgoing payment as paid
    description: >-
      For money that was sent by hand. One that is in a batch gets 409.
    tags: [outgoing]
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

batches:
  get:
    operationId: listPaymentBatches
    summary: List the batches for the bank
    tags: [outgoing]
    x-origin: assumed
    x-capability: ['{area}.orders']
    x-listing:
      search: [payments.payee]
      sort:
        createdAt: [createdAt]
      filter:
        state: { equal: state }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/outgoing.yaml#/PaymentBatchSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/outgoing.yaml#/PaymentBatchFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/outgoing.yaml#/PaymentBatchPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: createPaymentBatch
    summary: Put outgoing payments into a batch
    description: >-
      They have one currency, and accounts that its format can pay. One that is paid, or in an open
      batch, gets 409.
    tags: [outgoing]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/outgoing.yaml#/NewPaymentBatch' }
    responses:
      '201':
        description: The new batch.
        content:
          application/json:
            schema: { $ref: '../schemas/outgoing.yaml#/PaymentBatch' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

batchPaid:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: markPaymentBatchAsPaid
    summary: Mark all payments of a batch as paid
    tags: [outgoing]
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

cancel:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: cancelPaymentBatch
    summary: Cancel a batch that the bank has not paid
    description: >-
      Its payments are due again, and remember the batch.
    tags: [outgoing]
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
