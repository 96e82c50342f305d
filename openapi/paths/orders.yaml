orders:
  get:
    operationId: listOrders
    summary: List orders
    description: >-
      Newest first, unless sorted. `search` covers the order, invoice and proforma numbers, the
      variable symbol, the customer, the billing name and company id, and the project. Date
      filters include both ends.
    tags: [orders]
    x-origin: documented
    x-capability: ['{area}.orders']
    x-assumed: [search, sort, order, filter]
    x-listing:
      search:
        [
          id,
          number,
          invoiceNumber,
          proformaNumber,
          variableSymbol,
          payments.bankReference,
          customer.name,
          customer.email,
          customer.phone,
          billing.name,
          billing.ic,
          project.name,
          project.url,
        ]
      sort:
        number: [number, id]
        createdAt: [createdAt]
        customer: [customer.name]
        project: [project.name]
        priceWithoutVat: [priceWithoutVat]
        paymentMethod: [paymentMethod]
        variableSymbol: [variableSymbol, proformaNumber]
        dueAt: [dueAt]
        paidAt: [paidAt]
        status: [status]
      filter:
        status: { equal: status }
        paymentMethod: { equal: paymentMethod }
        currencyCode: { equal: currencyCode }
        type: { equal: type }
        seen: { equal: seen }
        overdue: { overdue: dueAt }
        customerId: { equal: customer.id }
        projectId: { equal: project.id }
        createdFrom: { after: createdAt }
        createdTo: { before: createdAt }
        dueFrom: { after: dueAt }
        dueTo: { before: dueAt }
        paidFrom: { after: paidAt }
        paidTo: { before: paidAt }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/orders.yaml#/OrderSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/orders.yaml#/OrderFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/orders.yaml#/OrderPage' }
        links:
          order:
            operationId: getOrder
            parameters: { id: '$response.body#/data/0/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

order:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getOrder
    summary: Get an order
    tags: [orders]
    x-origin: documented
    x-capability: ['{area}.orders']
    responses:
      '200':
        description: The order.
        content:
          application/json:
            schema: { $ref: '../schemas/orders.yaml#/Order' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

count:
  parameters:
    - name: x
      in: path
      required: true
      description: The customer's id.
      schema: { $ref: '../common.yaml#/schemas/Id' }
  get:
    operationId: countCustomerOrders
    summary: Count a customer's orders
    tags: [orders]
    x-origin: documented
    x-capability: ['{area}.orders']
    responses:
      '200':
        description: The count.
        content:
          application/json:
            schema: { $ref: '../common.yaml#/schemas/Count' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

ofProject:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listProjectOrders
    summary: List a project's orders
    tags: [orders]
    x-origin: documented
    x-capability: ['{area}.orders', '{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/orders.yaml#/OrderPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

seen:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: setOrderSeen
    summary: Mark an order as seen or unseen
    tags: [orders]
    x-origin: documented
    x-capability: ['{area}.orders']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/SeenFlag' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

note:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  patch:
    operationId: updateInvoiceNote
    summary: Change the note on an order's invoice
    tags: [orders]
    x-origin: documented
    x-capability: ['{area}.orders']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/InvoiceNote' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

cancel:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  patch:
    operationId: cancelOrder
    summary: Cancel an open order
    tags: [orders]
    x-origin: documented
    x-capability: ['{area}.orders']
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      default: { $ref: '../common.yaml#/responses/Failure' }

pay:
  patch:
    operationId: markPaymentAsPaid
    summary: Mark an open order as paid
    description: >-
      Issues the invoice and grants the tariff or the credits, exactly once. A second attempt gets
      409. If the order's project is deleted, it issues the invoice and grants nothing.
      Staff confirm only money that reached the bank account, so the payment and the order's
      `paymentMethod` become `transfer`.
    tags: [orders]
    x-origin: documented
    x-capability: ['{area}.orders']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/PaymentConfirmation' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

reminder:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: sendOrderReminder
    summary: Email a reminder of an overdue order
    description: An order gets one a day at most.
    tags: [orders]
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
