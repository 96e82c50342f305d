emails:
  get:
    operationId: listEmails
    summary: List emails
    tags: [communication]
    x-origin: assumed
    x-capability: ['{area}.communication']
    x-listing:
      search: [recipient, subject, related.name, customer.name]
      sort:
        createdAt: [createdAt]
        recipient: [recipient]
        state: [state]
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
        schema: { $ref: '../schemas/communication.yaml#/MessageSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/communication.yaml#/MessageFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/communication.yaml#/EmailMessagePage' }
        links:
          email:
            operationId: getEmail
            parameters: { id: '$response.body#/data/0/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: sendEmail
    summary: Write an email to a customer
    tags: [communication]
    x-origin: assumed
    x-capability: ['{area}.communication']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/communication.yaml#/EmailDraft' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

email:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getEmail
    summary: Get an email with its body and delivery events
    tags: [communication]
    x-origin: assumed
    x-capability: ['{area}.communication']
    responses:
      '200':
        description: The email detail.
        content:
          application/json:
            schema: { $ref: '../schemas/communication.yaml#/EmailDetail' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

emailAgain:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: resendEmail
    summary: Send an email again
    description: >-
      Queues a copy, to the customer's current address. A message that is still queued, or that has a
      copy already, gets 409.
    tags: [communication]
    x-origin: assumed
    x-capability: ['{area}.communication']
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

sms:
  get:
    operationId: listSms
    summary: List text messages
    tags: [communication]
    x-origin: assumed
    x-capability: ['{area}.communication']
    x-listing:
      search: [number, text, customer.name]
      sort:
        createdAt: [createdAt]
        recipient: [number]
        state: [state]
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
        schema: { $ref: '../schemas/communication.yaml#/MessageSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/communication.yaml#/MessageFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/communication.yaml#/SmsMessagePage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: sendSms
    summary: Write a text message
    tags: [communication]
    x-origin: assumed
    x-capability: ['{area}.communication']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/communication.yaml#/SmsDraft' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

smsAgain:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: resendSms
    summary: Send a text message again
    description: >-
      Queues a copy, to the customer's current number. A message that is still queued, or that has a
      copy already, gets 409.
    tags: [communication]
    x-origin: assumed
    x-capability: ['{area}.communication']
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
