parameters:
  Id:
    name: id
    in: path
    required: true
    schema: { $ref: '#/schemas/Id' }
  Limit:
    name: limit
    in: query
    description: How many rows to return.
    schema: { type: integer, minimum: 1, maximum: 1000, default: 10 }
  Offset:
    name: offset
    in: query
    description: How many rows to skip.
    schema: { type: integer, minimum: 0, default: 0 }
  Direction:
    name: order
    in: query
    description: The direction of `sort`. Names sort in Czech order, and missing values come last.
    schema: { $ref: '#/schemas/SortDirection' }
  Search:
    name: search
    in: query
    description: Words that a row must all contain. Case and accents are ignored.
    schema: { type: string, examples: [dvorak] }
  IdempotencyKey:
    name: Idempotency-Key
    in: header
    description: >-
      Names this write. A repeat of a write that succeeded gets the first answer and changes nothing.
      The same key on a different request gets 422.
    schema: { $ref: '#/schemas/IdempotencyKey' }

responses:
  Done:
    description: Done.
  Unauthorized:
    description: The token or the credentials are missing, expired or refused.
    content: &problem
      application/problem+json:
        schema: { $ref: '#/schemas/Problem' }
  Forbidden:
    description: The staff member holds none of the operation's `x-capability`.
    content: *problem
  NotFound:
    description: >-
      No such record. A malformed id is not found either. Its `code` is `not_found`, which tells it
      from the 404 of a server that lacks an assumed operation.
    content: *problem
  Conflict:
    description: The record's state does not allow this. Nothing was changed.
    content: *problem
  Invalid:
    description: The input is invalid, and `errors` names the fields. Nothing was changed.
    content: *problem
  Failure:
    description: >-
      Any other failure, such as an outage. A rate limit is a 429 with `Retry-After`, and must have
      changed nothing, because the console waits and sends the request again.
    content: *problem

schemas:
  Id: { type: integer, minimum: 1, maximum: 2147483647, examples: [42] }
  IdempotencyKey:
    { type: string, minLength: 1, maxLength: 200, examples: [6f1c2a9e-3b7d-4e58-9a41-0c5d8e2f7b63] }
  Version:
    description: >-
      Changes whenever the record does. A write that sends back an outdated one gets 409 with the code
      `stale_version`. A write without one is not checked. Rows of a paged list may leave it out.
    type: integer
    examples: [7]
  Timestamp: { type: string, format: date-time, examples: ['2026-07-15T08:30:00Z'] }
  OptionalTimestamp:
    type: [string, 'null']
    format: date-time
    examples: ['2026-07-15T08:30:00Z']
  Email: { type: string, format: email, examples: [jana.dvorakova@firma.example] }
  Password: { type: string, format: password, minLength: 8, examples: ['Correct-Horse-7'] }
  Amount:
    description: Money in major units (crowns or euros), with two decimals at most.
    type: number
    examples: [1490.5]
  Sum:
    type: object
    required: [amount, currencyCode, currencySign, currencySignIsBefore]
    properties:
      amount: { $ref: '#/schemas/Amount' }
      currencyCode: { $ref: '#/schemas/CurrencyCode' }
      currencySign: { type: string, examples: [Kč] }
      currencySignIsBefore: { type: boolean }
  Credits:
    description: Credits are fractional.
    type: number
    examples: [120.139]
  Quantity: { type: integer, minimum: 0, examples: [12] }
  Reason:
    description: Why staff did something, in their own words.
    type: string
    minLength: 1
    maxLength: 200
    examples: [Outage on 3 July]
  CurrencyCode: { type: string, enum: [CZK, EUR] }
  Country:
    description: ISO 3166-1 alpha-2.
    type: string
    minLength: 2
    maxLength: 2
    examples: [CZ]
  LanguageCode: { type: string, enum: [en, cs] }
  ProjectType: { type: string, enum: [api, web, db, application] }
  ServiceCode:
    description: A validation service, such as `address`, `company`, `email`, `phone` or `name`.
    type: string
    examples: [address]
  SortDirection: { type: string, enum: [asc, desc] }
  Count:
    type: object
    required: [count]
    properties:
      count: { $ref: '#/schemas/Quantity' }
  Pagination:
    type: object
    required: [offset, limit, totalCount]
    properties:
      offset: { type: integer, minimum: 0, examples: [0] }
      limit: { type: integer, minimum: 1, examples: [10] }
      totalCount:
        description: How many rows match the search and the filters, on all pages together.
        type: integer
        minimum: 0
        examples: [1]
  Problem:
    description: Problem details (RFC 9457).
    type: object
    required: [title, status]
    properties:
      type: { type: string, examples: ['about:blank'] }
      title: { type: string, examples: [Conflict] }
      status: { type: integer, examples: [409] }
      detail: { type: string, examples: [Order 42 is no longer open.] }
      code:
        description: Names the cause, so that the console can say it in the user's language.
        type: string
        examples: [order_not_open]
      errors:
        type: array
        items: { $ref: '#/schemas/FieldError' }
  FieldError:
    description: The console also reads RFC 9457's `pointer` and `detail` in place of these two.
    type: object
    required: [field, message]
    properties:
      field:
        description: The field's path in the body or the query, with dots between its steps.
        type: string
        examples: [paidAt]
      message: { type: string, examples: [must not be in the future] }
      code: { type: string, examples: [paid_in_future] }
