InvoiceKind: { type: string, enum: [invoice, proforma] }

InvoiceAmounts:
  type: object
  required: [kind, currencyCode, currencySign, currencySignIsBefore, priceWithoutVat]
  properties:
    kind: { $ref: '#/InvoiceKind' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    priceWithoutVat: { $ref: '../common.yaml#/schemas/Amount' }
    vat: { $ref: '../common.yaml#/schemas/Amount' }
    priceWithVat: { $ref: '../common.yaml#/schemas/Amount' }

Invoice:
  description: An order's invoice or proforma.
  allOf:
    - $ref: '#/InvoiceAmounts'
    - type: object
      required: [id, number, link, order, issuedAt]
      x-assumed: [isCanceled]
      properties:
        id: { $ref: '../common.yaml#/schemas/Id' }
        number: { type: string, examples: ['202600042'] }
        link:
          description: As an order's `invoiceLink`.
          type: string
          examples: [/api/documents/invoices/42]
        order: { $ref: 'orders.yaml#/OrderName' }
        customer: { $ref: 'customers.yaml#/CustomerName' }
        company: { type: string, examples: [Pekárna Dvořák s.r.o.] }
        ic: { type: [string, 'null'], examples: ['25123891'] }
        issuedAt: { $ref: '../common.yaml#/schemas/Timestamp' }
        dueAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
        paidAt: { $ref: '../common.yaml#/schemas/OptionalTimestamp' }
        isCanceled:
          description: A proforma of a canceled order. It is no longer due. An invoice stays valid.
          type: boolean

InvoiceTotals:
  description: The sums of one kind in one currency.
  allOf:
    - $ref: '#/InvoiceAmounts'
    - type: object
      required: [count]
      properties:
        count: { $ref: '../common.yaml#/schemas/Quantity' }

InvoicePage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Invoice' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }
    totals:
      description: Over all that the search and the filter find, on any page, except what is canceled.
      type: array
      items: { $ref: '#/InvoiceTotals' }

InvoiceSort: { type: string, enum: [number, company, issuedAt, priceWithoutVat] }

InvoiceFilter:
  type: object
  properties:
    kind: { $ref: '#/InvoiceKind' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    customerId: { $ref: '../common.yaml#/schemas/Id' }
    issuedFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    issuedTo: { $ref: '../common.yaml#/schemas/Timestamp' }
