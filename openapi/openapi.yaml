openapi: 3.1.0
info:
  title: Validesk
  version: 0.1.0
  description: |
    What the Validesk console asks of its back end.

    - `x-capability` lists the capabilities that admit a staff member: any one is enough, and an
      empty list asks for none. `{area}` stands for `area` in the console's config.
    - `x-origin` is `documented` for a call that the provider's back end is known to have, and
      `assumed` for one that the console can do without.
    - `x-assumed` lists what the provider is not known to have: on a schema its fields, and on a
      documented operation its parameters or its `path`.
    - `x-listing` names the fields of a row that a list's search, sorts and filters look at. A
      filter is `{ test: field }`, or `{}` where the rows do not show what it tests.
    - `x-aliases` gives another name under which the console also reads a field.
    - `x-file` marks a field that holds the address of a document or an image.
    - A link names the first row of a list, and holds for every row that has the values of its
      `x-where`. A link from a create names what can be done to the new record.
    - Filters travel as `filter[key]=value`, or as `filter_key=value` where the config says so.

servers:
  - url: '{apiUrl}'
    description: The API
    variables:
      apiUrl: { default: /api }

security:
  - accessToken: []

tags:
  - { name: auth, description: 'Signing in and out, and what became of a write.' }
  - { name: staff, description: The people who use the console. }
  - { name: roles, description: What staff may do. }
  - { name: customers, description: The people who buy validation. The menu calls them users. }
  - { name: orders, description: Orders with their payments and documents. }
  - { name: invoices, description: The documents of all orders. }
  - { name: revenue, description: How the business is doing. }
  - { name: transfers, description: Money that came in and is not placed yet. }
  - { name: outgoing, description: Money to be sent and its batches for the bank. }
  - { name: products, description: Plans and packages with their images. }
  - { name: pricing, description: Price levels and their prices. }
  - { name: affiliates, description: Partners with their commissions and payouts. }
  - { name: projects, description: Projects with their tariffs and teams. }
  - { name: queues, description: The work that projects leave for staff. }
  - { name: communication, description: The emails and text messages that customers get. }
  - { name: notes, description: What staff write down about a record. }
  - { name: logs, description: The staff audit log. }
  - { name: statistics, description: The statistics service. }
  - { name: translations, description: The translation service. }

paths:
  /auth/login:
    $ref: 'paths/auth.yaml#/login'
  /login/oauth/google:
    $ref: 'paths/auth.yaml#/google'
  /auth/verify:
    $ref: 'paths/auth.yaml#/verify'
  /auth/refresh:
    $ref: 'paths/auth.yaml#/refresh'
  /auth/logout:
    $ref: 'paths/auth.yaml#/logout'
  /admin/writes:
    $ref: 'paths/auth.yaml#/writes'

  /users:
    $ref: 'paths/staff.yaml#/members'
  /users/remote-by-email:
    $ref: 'paths/staff.yaml#/remoteAccount'
  /users/{id}:
    $ref: 'paths/staff.yaml#/member'

  /roles:
    $ref: 'paths/roles.yaml#/roles'
  /roles/{id}:
    $ref: 'paths/roles.yaml#/role'

  /user/v1/admin/users:
    $ref: 'paths/customers.yaml#/customers'
  /admin/unfinished-registrations:
    $ref: 'paths/customers.yaml#/unfinishedRegistrations'
  /admin/admin-login:
    $ref: 'paths/customers.yaml#/signInAs'
  /admin/user-profile/{id}:
    $ref: 'paths/customers.yaml#/account'
  /admin/user-profile/{id}/password:
    $ref: 'paths/customers.yaml#/password'
  /profile/user/{id}:
    $ref: 'paths/customers.yaml#/profile'
  /users/{id}/invoice-profiles:
    $ref: 'paths/customers.yaml#/invoiceProfiles'
  /invoice-profiles/{id}:
    $ref: 'paths/customers.yaml#/invoiceProfile'
  /users/{id}/payment-profiles:
    $ref: 'paths/customers.yaml#/paymentProfiles'
  /action-log:
    $ref: 'paths/customers.yaml#/actions'
  /admin/user-profile/{id}/totals:
    $ref: 'paths/customers.yaml#/totals'
  /admin/user-profile/{id}/timeline:
    $ref: 'paths/customers.yaml#/timeline'
  /admin/user-profile/{id}/referrals:
    $ref: 'paths/customers.yaml#/referrals'
  /admin/user-profile/{id}/notes:
    $ref: 'paths/customers.yaml#/notes'
  /admin/user-profile/{id}/erasure:
    $ref: 'paths/customers.yaml#/erasure'
  /admin/customer-notes/{id}:
    $ref: 'paths/customers.yaml#/note'
  /admin/unfinished-registrations/{id}:
    $ref: 'paths/customers.yaml#/registration'
  /admin/unfinished-registrations/{id}/resend:
    $ref: 'paths/customers.yaml#/registrationLink'

  /orders:
    $ref: 'paths/orders.yaml#/orders'
  /orders/{id}:
    $ref: 'paths/orders.yaml#/order'
  /orders/count/{x}:
    $ref: 'paths/orders.yaml#/count'
  /orders/projects/{id}:
    $ref: 'paths/orders.yaml#/ofProject'
  /orders/{id}/seen:
    $ref: 'paths/orders.yaml#/seen'
  /update-note-on-invoice/{id}:
    $ref: 'paths/orders.yaml#/note'
  /mark-order-as-canceled/{id}:
    $ref: 'paths/orders.yaml#/cancel'
  /mark-payment-as-paid:
    $ref: 'paths/orders.yaml#/pay'
  /orders/{id}/reminder:
    $ref: 'paths/orders.yaml#/reminder'
  /orders/{id}/payments:
    $ref: 'paths/orders.yaml#/payments'
  /orders/{id}/write-off:
    $ref: 'paths/orders.yaml#/writeOff'
  /orders/{id}/move-payment:
    $ref: 'paths/orders.yaml#/move'
  /orders/{id}/refunds:
    $ref: 'paths/orders.yaml#/refund'
  /orders/{id}/reissue-invoice:
    $ref: 'paths/orders.yaml#/reissue'
  /admin/offer:
    $ref: 'paths/orders.yaml#/offer'

  /invoices:
    $ref: 'paths/invoices.yaml#/invoices'
  /admin/supplier:
    $ref: 'paths/invoices.yaml#/supplier'

  /admin/notes:
    $ref: 'paths/notes.yaml#/notes'
  /admin/notes/{id}:
    $ref: 'paths/notes.yaml#/note'
  /orders/{id}/notes:
    $ref: 'paths/notes.yaml#/orderNotes'
  /admin/projects/{id}/notes:
    $ref: 'paths/notes.yaml#/projectNotes'

  /admin/revenue:
    $ref: 'paths/revenue.yaml#/revenue'

  /admin/transfers:
    $ref: 'paths/transfers.yaml#/transfers'
  /admin/transfers/{id}/match:
    $ref: 'paths/transfers.yaml#/match'
  /admin/transfers/{id}/return:
    $ref: 'paths/transfers.yaml#/return'
  /admin/transfers/{id}/set-aside:
    $ref: 'paths/transfers.yaml#/aside'
  /admin/transfers/{id}/restore:
    $ref: 'paths/transfers.yaml#/restore'
  /admin/transfers/{id}/accept-reversal:
    $ref: 'paths/transfers.yaml#/accept'

  /admin/outgoing-payments:
    $ref: 'paths/outgoing.yaml#/payments'
  /admin/outgoing-payments/{id}/paid:
    $ref: 'paths/outgoing.yaml#/paid'
  /admin/payment-batches:
    $ref: 'paths/outgoing.yaml#/batches'
  /admin/payment-batches/{id}/paid:
    $ref: 'paths/outgoing.yaml#/batchPaid'
  /admin/payment-batches/{id}/cancel:
    $ref: 'paths/outgoing.yaml#/cancel'

  /products:
    $ref: 'paths/products.yaml#/products'
  /products/by-project-type:
    $ref: 'paths/products.yaml#/byProjectType'
  /products/images:
    $ref: 'paths/products.yaml#/images'
  /products/images/{id}:
    $ref: 'paths/products.yaml#/image'
  /products/{id}:
    $ref: 'paths/products.yaml#/product'
  /products/{id}/retire:
    $ref: 'paths/products.yaml#/retire'
  /products/{id}/restore:
    $ref: 'paths/products.yaml#/restore'

  /admin/price-levels:
    $ref: 'paths/pricing.yaml#/levels'
  /admin/price-levels/{id}:
    $ref: 'paths/pricing.yaml#/level'
  /admin/prices:
    $ref: 'paths/pricing.yaml#/prices'

  /admin/affiliate/partners:
    $ref: 'paths/affiliates.yaml#/partners'
  /admin/affiliate/partners/{id}:
    $ref: 'paths/affiliates.yaml#/partner'
  /admin/affiliate/partners/{id}/approve:
    $ref: 'paths/affiliates.yaml#/approvePartner'
  /admin/affiliate/partners/{id}/suspend:
    $ref: 'paths/affiliates.yaml#/suspendPartner'
  /admin/affiliate/funnel:
    $ref: 'paths/affiliates.yaml#/funnel'
  /admin/affiliate/click-throughs:
    $ref: 'paths/affiliates.yaml#/clicks'
  /admin/affiliate/registrations:
    $ref: 'paths/affiliates.yaml#/referrals'
  /admin/affiliate/conversions:
    $ref: 'paths/affiliates.yaml#/conversions'
  /admin/affiliate/conversions/{id}:
    $ref: 'paths/affiliates.yaml#/conversion'
  /admin/affiliate/conversions/{id}/approve:
    $ref: 'paths/affiliates.yaml#/approveConversion'
  /admin/affiliate/conversions/{id}/reject:
    $ref: 'paths/affiliates.yaml#/rejectConversion'
  /admin/affiliate/payout-requests:
    $ref: 'paths/affiliates.yaml#/payouts'
  /admin/affiliate/payout-requests/{id}:
    $ref: 'paths/affiliates.yaml#/payout'
  /admin/affiliate/payout-requests/{id}/approve:
    $ref: 'paths/affiliates.yaml#/approvePayout'
  /admin/affiliate/payout-requests/{id}/reject:
    $ref: 'paths/affiliates.yaml#/rejectPayout'
  /admin/affiliate/payout-requests/{id}/paid:
    $ref: 'paths/affiliates.yaml#/payPayout'

  /admin/projects:
    $ref: 'paths/projects.yaml#/projects'
  /admin/projects/{id}:
    $ref: 'paths/projects.yaml#/project'
  /admin/project-count/{x}:
    $ref: 'paths/projects.yaml#/count'
  /project/{id}:
    $ref: 'paths/projects.yaml#/archive'
  /admin/project/{id}:
    $ref: 'paths/projects.yaml#/remove'
  /api-project/{id}/wallet:
    $ref: 'paths/projects.yaml#/wallet'
  /api-project/{id}/packages:
    $ref: 'paths/projects.yaml#/packages'
  /project/{id}/active-products-info:
    $ref: 'paths/projects.yaml#/subscription'
  /project/{id}/limits:
    $ref: 'paths/projects.yaml#/limits'
  /project/{id}/overlimits-price:
    $ref: 'paths/projects.yaml#/overlimitPrices'
  /project/{id}/usage:
    $ref: 'paths/projects.yaml#/usage'
  /team/project/{id}/users:
    $ref: 'paths/projects.yaml#/members'
  /team/roles:
    $ref: 'paths/projects.yaml#/teamRoles'
  /team/user/{projectId}/{userId}:
    $ref: 'paths/projects.yaml#/member'
  /team/user/role:
    $ref: 'paths/projects.yaml#/memberRole'
  /admin/team/invite-user:
    $ref: 'paths/projects.yaml#/invite'
  /get-alternative-domains/{id}:
    $ref: 'paths/projects.yaml#/domains'
  /set-alternative-domains/{id}:
    $ref: 'paths/projects.yaml#/setDomains'
  /get-learning-mode/{id}:
    $ref: 'paths/projects.yaml#/learningMode'
  /set-learning-mode/{id}:
    $ref: 'paths/projects.yaml#/setLearningMode'
  /admin/projects/{id}/allow-iframe:
    $ref: 'paths/projects.yaml#/allowIframe'
  /set-internal-project/{id}:
    $ref: 'paths/projects.yaml#/internal'
  /project/{id}/set-renewal:
    $ref: 'paths/projects.yaml#/renewal'
  /api-key-limit:
    $ref: 'paths/projects.yaml#/apiKeyLimit'
  /prolong-demo-plan:
    $ref: 'paths/projects.yaml#/prolongDemo'
  /assign-product-without-order:
    $ref: 'paths/projects.yaml#/assignProduct'
  /admin/projects/{id}/restore:
    $ref: 'paths/projects.yaml#/restore'
  /admin/projects/{id}/expiry-policy:
    $ref: 'paths/projects.yaml#/expiryPolicy'
  /admin/projects/{id}/plan-comparison:
    $ref: 'paths/projects.yaml#/planComparison'
  /admin/projects/{id}/credit-ledger:
    $ref: 'paths/projects.yaml#/ledger'
  /admin/projects/{id}/credit-grants:
    $ref: 'paths/projects.yaml#/creditGrants'
  /admin/projects/{id}/api-keys:
    $ref: 'paths/projects.yaml#/apiKeys'
  /admin/projects/{id}/history:
    $ref: 'paths/projects.yaml#/history'
  /admin/api-keys/{id}:
    $ref: 'paths/projects.yaml#/apiKey'
  /admin/project-products/{id}:
    $ref: 'paths/projects.yaml#/tariff'
  /admin/project-products/{id}/end:
    $ref: 'paths/projects.yaml#/endTariff'
  /admin/team/invitations/{id}:
    $ref: 'paths/projects.yaml#/invitation'
  /admin/team/invitations/{id}/resend:
    $ref: 'paths/projects.yaml#/resendInvitation'

  /admin/overlimits:
    $ref: 'paths/queues.yaml#/overlimits'
  /admin/overlimits/{id}/bill:
    $ref: 'paths/queues.yaml#/bill'
  /admin/overlimits/{id}/waive:
    $ref: 'paths/queues.yaml#/waive'
  /admin/yearly-plans:
    $ref: 'paths/queues.yaml#/yearlyPlans'
  /admin/yearly-plans/{id}/proforma:
    $ref: 'paths/queues.yaml#/proforma'
  /admin/offline-validations:
    $ref: 'paths/queues.yaml#/offlineJobs'
  /admin/offline-validations/{id}/retry:
    $ref: 'paths/queues.yaml#/retryJob'
  /admin/offline-validations/{id}/cancel:
    $ref: 'paths/queues.yaml#/cancelJob'
  /admin/ab-tests:
    $ref: 'paths/queues.yaml#/abTests'
  /admin/ab-tests/{id}/start:
    $ref: 'paths/queues.yaml#/startTest'
  /admin/ab-tests/{id}/pause:
    $ref: 'paths/queues.yaml#/pauseTest'
  /admin/ab-tests/{id}/finish:
    $ref: 'paths/queues.yaml#/finishTest'

  /admin/emails:
    $ref: 'paths/communication.yaml#/emails'
  /admin/emails/{id}:
    $ref: 'paths/communication.yaml#/email'
  /admin/emails/{id}/resend:
    $ref: 'paths/communication.yaml#/emailAgain'
  /admin/sms:
    $ref: 'paths/communication.yaml#/sms'
  /admin/sms/{id}/resend:
    $ref: 'paths/communication.yaml#/smsAgain'

  /logs:
    $ref: 'paths/logs.yaml#/logs'
  /logs/initiators:
    $ref: 'paths/logs.yaml#/initiators'

  /requests-stats/v1/statistics/general/top-tiles:
    $ref: 'paths/statistics.yaml#/trafficTiles'
  /requests-stats/v1/statistics/general/bottom-tiles:
    $ref: 'paths/statistics.yaml#/salesTiles'
  /requests-stats/v1/statistics/general/graph:
    $ref: 'paths/statistics.yaml#/usageChart'
  /requests-stats/v1/statistics/general/graph/hourly:
    $ref: 'paths/statistics.yaml#/hourlyUsage'
  /requests-stats/v1/statistics/general/graph/{projectId}:
    $ref: 'paths/statistics.yaml#/projectGraph'
  /requests-stats/v1/projects-requests-counts:
    $ref: 'paths/statistics.yaml#/topProjects'
  /requests-stats/v1/logs:
    $ref: 'paths/statistics.yaml#/requests'
  /requests-stats/v1/logs/{id}:
    $ref: 'paths/statistics.yaml#/request'

  /translations/all/{lang}:
    $ref: 'paths/translations.yaml#/all'
  /translations/update:
    $ref: 'paths/translations.yaml#/update'

components:
  securitySchemes:
    accessToken: { type: http, scheme: bearer }
    refreshToken: { type: http, scheme: bearer }
