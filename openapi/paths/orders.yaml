orders:
  get:
    operationId: listOrders
    summary: List orders
    description: >-
      Newest first, unless sorted. `search` covers the order, invoice and proforma numbers, the
      variable symbol, the customer, the billing name and company id, the project, and
      either whole price, written as `1197.9`. Date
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
          priceWithVat,
          priceWithoutVat,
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
        productCode: { among: lines.productCode }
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
            parameters: &order { id: '$response.body#/data/0/id' }
          notes: { operationId: listOrderNotes, parameters: *order }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: createOrder
    summary: Sell products to a project
    description: >-
      Makes an order with a proforma, for the project's billed owner and at their price level. If
      its total is not `priceWithVat`, the answer is 409 with the code `price_changed`.
    tags: [orders]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/Sale' }
    responses:
      '201':
        description: The new order.
        content:
          application/json:
            schema: { $ref: '../schemas/orders.yaml#/Order' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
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
    description: Its part payments go to the inbox.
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

offer:
  get:
    operationId: getOffer
    summary: Get what a project can buy
    description: >-
      Without a project, the default price level's products.
    tags: [orders]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - name: projectId
        in: query
        schema: { $ref: '../common.yaml#/schemas/Id' }
    responses:
      '200':
        description: The products and their prices.
        content:
          application/json:
            schema: { $ref: '../schemas/orders.yaml#/Offer' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

payments:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: recordPayment
    summary: Record a part payment
    description: >-
      The order is paid, as by `markPaymentAsPaid`, when its payments add up. More than it lacks
      gets 409. A `bankReference` that is in the inbox takes the amount from that transfer.
    tags: [orders]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/PartPayment' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

writeOff:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: writeOffOrder
    summary: Write off the rest of a partly paid order
    description: >-
      The order is then paid, and invoiced at its full price.
    tags: [orders]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/WriteOff' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

move:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: movePayment
    summary: Move a payment off an order
    description: >-
      It goes to the inbox, and from there to `toOrderId` as far as that order needs it. A paid
      order is opened again: its invoice gets a credit note, what it granted ends, and the
      commission is taken back. A refunded order gets 409.
    tags: [orders]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/PaymentMove' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

refund:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: refundOrder
    summary: Refund a paid order, whole or in part
    description: >-
      Issues a credit note, takes back that share of the commission, and adds an outgoing payment.
    tags: [orders]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/Refund' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

reissue:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: reissueInvoice
    summary: Replace an invoice that has wrong billing details
    description: >-
      Issues a credit note for the whole invoice and a new invoice, both with today's tax date. No
      money moves. Details that would change the VAT get 422, and a refunded order 409.
    tags: [orders]
    x-origin: assumed
    x-capability: ['{area}.orders']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/Reissue' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
