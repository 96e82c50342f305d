customers:
  get:
    operationId: listCustomers
    summary: List customers
    description: Orders and projects look their customers up here.
    tags: [customers]
    x-origin: documented
    x-capability: ['{area}.users', '{area}.orders', '{area}.projects']
    x-assumed: [search, sort, order, filter]
    x-listing:
      search: [firstname, lastname, email, phone, company, ic]
      sort:
        name: [lastname, firstname]
        email: [email]
        company: [company]
        projects: [projectCount]
        createdAt: [createdAt]
        lastLoginAt: [lastLoginAt]
      filter:
        blocked: { equal: blocked }
        country: { equal: country }
        createdFrom: { after: createdAt }
        createdTo: { before: createdAt }
        lastLoginFrom: { after: lastLoginAt }
        lastLoginTo: { before: lastLoginAt }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/customers.yaml#/CustomerSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/customers.yaml#/CustomerFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/CustomerPage' }
        links:
          customer:
            operationId: getCustomer
            parameters: &customer { id: '$response.body#/data/0/id' }
          invoiceProfiles: { operationId: listInvoiceProfiles, parameters: *customer }
          paymentProfiles: { operationId: listPaymentProfiles, parameters: *customer }
          totals: { operationId: getCustomerTotals, parameters: *customer }
          timeline: { operationId: listCustomerTimeline, parameters: *customer }
          referrals: { operationId: getCustomerReferrals, parameters: *customer }
          notes: { operationId: listCustomerNotes, parameters: *customer }
          erasure: { operationId: getErasurePlan, parameters: *customer }
          actions:
            operationId: listCustomerActions
            parameters: { userId: '$response.body#/data/0/id' }
          orderCount:
            operationId: countCustomerOrders
            parameters: { x: '$response.body#/data/0/id' }
          projectCount:
            operationId: countCustomerProjects
            parameters: { x: '$response.body#/data/0/id' }
          account:
            operationId: findRemoteAccount
            parameters: { email: '$response.body#/data/0/email' }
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
    x-assumed: [search, sort, order, filter]
    x-listing:
      search: [email]
      sort:
        email: [email]
        createdAt: [createdAt]
        reminders: [reminders]
      filter:
        step: { equal: step }
        createdFrom: { after: createdAt }
        createdTo: { before: createdAt }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/customers.yaml#/RegistrationSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/customers.yaml#/RegistrationFilter' }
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
      '409': { $ref: '../common.yaml#/responses/Conflict' }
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
    description: Emptying both names gets 422.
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
      '409': { $ref: '../common.yaml#/responses/Conflict' }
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
        links:
          profile:
            operationId: getInvoiceProfile
            parameters: { id: '$response.body#/0/id' }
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
          schema: { $ref: '../schemas/customers.yaml#/InvoiceProfileInput' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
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
    x-listing:
      filter:
        userId: { equal: userId }
        type: { equal: type }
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

totals:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getCustomerTotals
    summary: Get what a customer has paid and owes
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.users', '{area}.orders']
    responses:
      '200':
        description: The customer totals.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/CustomerTotals' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

timeline:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listCustomerTimeline
    summary: List what has happened around a customer
    description: The latest first, from the areas that the caller may see, without sign-ins.
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.users']
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/TimelineEventPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

referrals:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getCustomerReferrals
    summary: Get who referred a customer, and how many they referred
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.affiliates']
    responses:
      '200':
        description: The customer referrals.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/CustomerReferrals' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

notes:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listCustomerNotes
    summary: List the staff notes on a customer
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.users']
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/notes.yaml#/Note' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: createCustomerNote
    summary: Write a staff note on a customer
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.users']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/notes.yaml#/NoteInput' }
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
  delete:
    operationId: deleteCustomerNote
    summary: Delete a staff note
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.users']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

registration:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  patch:
    operationId: updateRegistration
    summary: Correct the address of a registration
    description: >-
      The link goes out to the new address. One that a customer or another registration has gets 422.
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.users']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/customers.yaml#/RegistrationChange' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  delete:
    operationId: deleteRegistration
    summary: Dismiss a registration
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.users']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

registrationLink:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: resendRegistrationLink
    summary: Send the link of a registration again
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.users']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

erasure:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getErasurePlan
    summary: Get what erasing a customer would remove and keep
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.users']
    responses:
      '200':
        description: What goes and what stays.
        content:
          application/json:
            schema: { $ref: '../schemas/customers.yaml#/ErasurePlan' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }
  post:
    operationId: eraseCustomer
    summary: Erase a customer's personal data
    description: >-
      Anonymises and blocks the account, and removes what `getErasurePlan` lists. Issued tax documents
      keep their billing details. The audit log keeps its entries, without the person's values.
    tags: [customers]
    x-origin: assumed
    x-capability: ['{area}.users']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/orders.yaml#/Reasoned' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
