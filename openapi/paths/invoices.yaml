invoices:
  get:
    operationId: listInvoices
    summary: List invoices, credit notes and proformas
    tags: [invoices]
    x-origin: assumed
    x-capability: ['{area}.orders']
    x-listing:
      search: [number, order.number, customer.name, company, ic, priceWithVat]
      sort:
        number: [number]
        company: [company]
        issuedAt: [issuedAt]
        priceWithoutVat: [priceWithoutVat]
      filter:
        kind: { equal: kind }
        currencyCode: { equal: currencyCode }
        customerId: { equal: customer.id }
        issuedFrom: { after: issuedAt }
        issuedTo: { before: issuedAt }
        taxFrom: { after: taxDate }
        taxTo: { before: taxDate }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/invoices.yaml#/InvoiceSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/invoices.yaml#/InvoiceFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/invoices.yaml#/InvoicePage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

supplier:
  get:
    operationId: getSupplier
    summary: Get the supplier's details
    description: >-
      ISDOC files name them.
    tags: [invoices]
    x-origin: assumed
    x-capability: ['{area}.orders']
    responses:
      '200':
        description: The company that issues the invoices.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/BillingDetails' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      default: { $ref: '../common.yaml#/responses/Failure' }
