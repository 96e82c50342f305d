partners:
  get:
    operationId: listPartners
    summary: List partners
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    x-listing:
      search: [name, email, code]
      sort:
        name: [name]
        code: [code]
        rate: [rate]
        clicks: [clicks]
        registrations: [registrations]
        conversions: [conversions]
        createdAt: [createdAt]
      filter:
        state: { equal: state }
        customerId: { equal: customerId }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/affiliates.yaml#/PartnerSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/affiliates.yaml#/PartnerFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/affiliates.yaml#/PartnerPage' }
        links:
          partner:
            operationId: getPartner
            parameters: { id: '$response.body#/data/0/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

partner:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getPartner
    summary: Get a partner
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    responses:
      '200':
        description: The partner.
        content:
          application/json:
            schema: { $ref: '../schemas/affiliates.yaml#/Partner' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  patch:
    operationId: setPartnerRate
    summary: Change a partner's rate
    description: Existing conversions keep theirs.
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/affiliates.yaml#/RateChange' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

approvePartner:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: approvePartner
    summary: Approve a partner
    description: A pending or a suspended one.
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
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

suspendPartner:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: suspendPartner
    summary: Suspend a partner
    description: A pending or an active one. Orders paid meanwhile earn no commission.
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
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

funnel:
  get:
    operationId: getFunnel
    summary: Get what came of a period's clicks
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    parameters:
      - name: from
        in: query
        required: true
        schema: { type: string, format: date-time, examples: ['2026-06-30T22:00:00Z'] }
      - name: to
        in: query
        required: true
        schema: { type: string, format: date-time, examples: ['2026-07-31T21:59:59Z'] }
      - name: partnerId
        in: query
        schema: { $ref: '../common.yaml#/schemas/Id' }
    responses:
      '200':
        description: The funnel.
        content:
          application/json:
            schema: { $ref: '../schemas/affiliates.yaml#/Funnel' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

clicks:
  get:
    operationId: listClicks
    summary: List click-throughs
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    x-listing:
      search: [partner.name, customer.name, landingPage, referrer]
      sort:
        createdAt: [createdAt]
        partner: [partner.name]
      filter:
        partnerId: { equal: partner.id }
        registered: { present: customer }
        createdFrom: { after: createdAt }
        createdTo: { before: createdAt }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/affiliates.yaml#/ClickSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/affiliates.yaml#/ClickFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/affiliates.yaml#/ClickPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

referrals:
  get:
    operationId: listReferrals
    summary: List the registrations that partners brought
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    x-listing:
      search: [partner.name, customer.name, firstOrder.number]
      sort:
        createdAt: [createdAt]
        customer: [customer.name]
        partner: [partner.name]
      filter:
        partnerId: { equal: partner.id }
        paying: { present: firstOrder }
        createdFrom: { after: createdAt }
        createdTo: { before: createdAt }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/affiliates.yaml#/ReferralSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/affiliates.yaml#/ReferralFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/affiliates.yaml#/ReferralPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

conversions:
  get:
    operationId: listConversions
    summary: List conversions
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    x-listing:
      search: [id, partner.name, customer.name, order.number]
      sort:
        createdAt: [createdAt]
        partner: [partner.name]
        base: [base]
        commission: [commission]
        heldUntil: [heldUntil]
      filter:
        state: { equal: state }
        partnerId: { equal: partner.id }
        customerId: { equal: customer.id }
        currencyCode: { equal: currencyCode }
        onHold: { future: heldUntil }
        selfReferral: { equal: isSelfReferral }
        createdFrom: { after: createdAt }
        createdTo: { before: createdAt }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/affiliates.yaml#/ConversionSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/affiliates.yaml#/ConversionFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/affiliates.yaml#/ConversionPage' }
        links:
          conversion:
            operationId: getConversion
            parameters: { id: '$response.body#/data/0/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

conversion:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getConversion
    summary: Get a conversion
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    responses:
      '200':
        description: The conversion.
        content:
          application/json:
            schema: { $ref: '../schemas/affiliates.yaml#/Conversion' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

approveConversion:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: approveConversion
    summary: Approve a conversion
    description: A pending one whose hold has ended.
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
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

rejectConversion:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: rejectConversion
    summary: Reject a conversion
    description: A pending or an approved one.
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/affiliates.yaml#/Rejection' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

payouts:
  get:
    operationId: listPayouts
    summary: List payout requests
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    x-listing:
      search: [id, partner.name, account.number, account.iban, variableSymbol]
      sort:
        createdAt: [createdAt]
        partner: [partner.name]
        amount: [amount]
      filter:
        state: { equal: state }
        partnerId: { equal: partner.id }
        currencyCode: { equal: currencyCode }
        createdFrom: { after: createdAt }
        createdTo: { before: createdAt }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/affiliates.yaml#/PayoutSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/affiliates.yaml#/PayoutFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/affiliates.yaml#/PayoutPage' }
        links:
          payout:
            operationId: getPayout
            parameters: { id: '$response.body#/data/0/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

payout:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getPayout
    summary: Get a payout request
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    responses:
      '200':
        description: The payout detail.
        content:
          application/json:
            schema: { $ref: '../schemas/affiliates.yaml#/PayoutDetail' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

approvePayout:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: approvePayout
    summary: Approve a payout request
    description: A requested one.
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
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

rejectPayout:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: rejectPayout
    summary: Reject a payout request
    description: A requested or an approved one. Its conversions are free for another request.
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/affiliates.yaml#/Rejection' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

payPayout:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: markPayoutAsPaid
    summary: Mark a payout as paid
    description: An approved one. Its conversions are then paid, and locked.
    tags: [affiliates]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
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
