invoices:
  get:
    operationId: listInvoices
    summary: List invoices and proformas
    tags: [invoices]
    x-origin: assumed
    x-capability: ['{area}.orders']
    x-listing:
      search: [number, order.number, customer.name, company, ic]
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
