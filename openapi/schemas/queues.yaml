OverlimitState: { type: string, enum: [open, billed, waived] }

Overlimit:
  description: One service's requests over its limit in one finished period.
  type: object
  required:
    - id
    - project
    - periodFrom
    - periodTo
    - serviceCode
    - limit
    - used
    - amount
    - currencyCode
    - currencySign
    - currencySignIsBefore
    - state
  x-assumed: [periodAmount]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    project: { $ref: 'orders.yaml#/OrderProject' }
    periodFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    periodTo: { $ref: '../common.yaml#/schemas/Timestamp' }
    serviceCode: { $ref: '../common.yaml#/schemas/ServiceCode' }
    limit: { $ref: '../common.yaml#/schemas/Quantity' }
    used: { $ref: '../common.yaml#/schemas/Quantity' }
    amount: { $ref: '../common.yaml#/schemas/Amount' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    periodAmount:
      description: >-
        The sum of the project's open overlimits in this period, which are billed together. A server
        that bills each one alone leaves it out.
      $ref: '../common.yaml#/schemas/Amount'
    state: { $ref: '#/OverlimitState' }
    order: { $ref: 'orders.yaml#/OrderName' }
    waiveReason: { $ref: '../common.yaml#/schemas/Reason' }

OverlimitPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/Overlimit' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

OverlimitSort: { type: string, enum: [project, periodTo, excess, amount] }

OverlimitFilter:
  type: object
  properties:
    state: { $ref: '#/OverlimitState' }
    serviceCode: { $ref: '../common.yaml#/schemas/ServiceCode' }
    projectId: { $ref: '../common.yaml#/schemas/Id' }

Waiver:
  type: object
  required: [reason]
  properties:
    reason: { $ref: '../common.yaml#/schemas/Reason' }

RenewalState:
  description: >-
    `overdue` is a proforma that is past its due day. `renewed` covers time that was given without
    an order too. A plan that staff ended is `not-renewing`.
  type: string
  enum: [upcoming, proforma-issued, overdue, renewed, not-renewing]

YearlyPlan:
  description: A year of a yearly plan. Its id is the tariff's.
  type: object
  required: [id, project, productName, validTo, currencySign, currencySignIsBefore, state]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    project: { $ref: 'orders.yaml#/OrderProject' }
    customer: { $ref: 'customers.yaml#/CustomerName' }
    productName: { type: string, examples: [Web Standard Yearly] }
    productNameCs: { description: The name in Czech., type: string, examples: [Web Standard] }
    validTo: { $ref: '../common.yaml#/schemas/Timestamp' }
    price: { $ref: '../common.yaml#/schemas/Amount' }
    currencyCode: { $ref: '../common.yaml#/schemas/CurrencyCode' }
    currencySign: { type: string, examples: [Kč] }
    currencySignIsBefore: { type: boolean }
    state: { $ref: '#/RenewalState' }
    order: { $ref: 'orders.yaml#/OrderName' }

YearlyPlanPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/YearlyPlan' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

YearlyPlanSort: { type: string, enum: [project, validTo, price] }

YearlyPlanFilter:
  type: object
  properties:
    state: { $ref: '#/RenewalState' }
    projectId: { $ref: '../common.yaml#/schemas/Id' }
    endsFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    endsTo: { $ref: '../common.yaml#/schemas/Timestamp' }

OfflineJobState: { type: string, enum: [waiting, running, done, failed, canceled] }

OfflineJob:
  description: The cleaning of one uploaded file.
  type: object
  required: [id, project, fileName, services, rows, processedRows, state, createdAt]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    project: { $ref: 'orders.yaml#/OrderProject' }
    customer: { $ref: 'customers.yaml#/CustomerName' }
    fileName: { type: string, examples: [zakaznici.csv] }
    services:
      type: array
      items: { $ref: '../common.yaml#/schemas/ServiceCode' }
    rows: { $ref: '../common.yaml#/schemas/Quantity' }
    processedRows: { $ref: '../common.yaml#/schemas/Quantity' }
    results:
      description: The processed rows, by outcome.
      type: object
      required: [valid, corrected, invalid]
      properties:
        valid: { $ref: '../common.yaml#/schemas/Quantity' }
        corrected: { $ref: '../common.yaml#/schemas/Quantity' }
        invalid: { $ref: '../common.yaml#/schemas/Quantity' }
    state: { $ref: '#/OfflineJobState' }
    failure: { type: string, examples: [The address registry did not answer.] }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }

OfflineJobPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/OfflineJob' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

OfflineJobSort: { type: string, enum: [createdAt, customer, rows] }

OfflineJobFilter:
  type: object
  properties:
    state: { $ref: '#/OfflineJobState' }
    customerId: { $ref: '../common.yaml#/schemas/Id' }
    createdFrom: { $ref: '../common.yaml#/schemas/Timestamp' }
    createdTo: { $ref: '../common.yaml#/schemas/Timestamp' }

AbTestState: { type: string, enum: [draft, running, paused, finished] }

AbVariant:
  type: object
  required: [sessions, submissions]
  properties:
    sessions: { $ref: '../common.yaml#/schemas/Quantity' }
    submissions: { $ref: '../common.yaml#/schemas/Quantity' }

AbTest:
  description: A customer's form with validation on, against the same form with it off.
  type: object
  required: [id, name, project, state, withValidation, withoutValidation, createdAt]
  properties:
    id: { $ref: '../common.yaml#/schemas/Id' }
    name: { type: string, examples: [Checkout] }
    project: { $ref: 'orders.yaml#/OrderProject' }
    formUrl: { type: string, examples: ['https://pekarna-dvorak.example/kosik'] }
    state: { $ref: '#/AbTestState' }
    withValidation: { $ref: '#/AbVariant' }
    withoutValidation: { $ref: '#/AbVariant' }
    createdAt: { $ref: '../common.yaml#/schemas/Timestamp' }

AbTestPage:
  type: object
  required: [data, pagination]
  properties:
    data:
      type: array
      items: { $ref: '#/AbTest' }
    pagination: { $ref: '../common.yaml#/schemas/Pagination' }

AbTestSort: { type: string, enum: [name, project, createdAt] }

AbTestFilter:
  type: object
  properties:
    state: { $ref: '#/AbTestState' }
    projectId: { $ref: '../common.yaml#/schemas/Id' }
