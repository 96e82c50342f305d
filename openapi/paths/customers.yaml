customers:
  get:
    operationId: listCustomers
    summary: List customers
    description: Orders and projects look their customers up here.
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users', '{area}.orders', '{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/customers.yaml#/CustomerSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/CustomerPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

unfinishedRegistrations:
  get:
    operationId: listUnfinishedRegistrations
    summary: List incomplete registrations
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users']
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { type: string, examples: [id] }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/UnfinishedRegistrationPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

signInAs:
  post:
    operationId: signInAsCustomer
    summary: Sign in to the customer app as a customer
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/customers.yaml#/CustomerSignIn' }
    responses:
      '200':
        description: The customer access.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/CustomerAccess' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

account:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  patch:
    operationId: updateCustomerAccount
    summary: Change a customer's account
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/customers.yaml#/CustomerAccountChange' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

password:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  put:
    operationId: setCustomerPassword
    summary: Set a customer's password
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/customers.yaml#/PasswordChange' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

profile:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getCustomer
    summary: Get a customer's profile
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users', '{area}.orders', '{area}.projects']
    responses:
      '200':
        description: The customer.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/Customer' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  put:
    operationId: updateCustomerProfile
    summary: Update a customer's profile
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/customers.yaml#/CustomerProfile' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

invoiceProfiles:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listInvoiceProfiles
    summary: List a customer's invoice profiles
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users', '{area}.orders']
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/customers.yaml#/InvoiceProfile' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

invoiceProfile:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getInvoiceProfile
    summary: Get an invoice profile
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users', '{area}.orders', '{area}.projects']
    responses:
      '200':
        description: The invoice profile.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/InvoiceProfile' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  put:
    operationId: updateInvoiceProfile
    summary: Update an invoice profile
    description: Issued invoices keep the details they were issued with.
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users', '{area}.orders']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/customers.yaml#/BillingDetails' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

paymentProfiles:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listPaymentProfiles
    summary: List a customer's saved cards
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users', '{area}.orders', '{area}.projects']
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/customers.yaml#/PaymentProfile' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

actions:
  get:
    operationId: listCustomerActions
    summary: List a customer's activity
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users']
    parameters:
      - name: userId
        in: query
        required: true
        schema: { $ref: '../common.yaml#/schemas/Id' }
      - name: type
        in: query
        schema: { type: string, examples: [sign-in] }
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/CustomerActionPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
